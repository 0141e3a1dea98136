/* The loop of topiclab/models/lda/sweep.py in C. WIDTH is given to the compiler. */
#include <stdint.h>

#define TILE 32
#define PIECES (WIDTH / 16)
#define EACH_PIECE _Pragma("GCC unroll 32") for (int p = 0; p < PIECES; p++)

typedef float Piece __attribute__((vector_size(64)));
typedef Piece Row[PIECES];

static inline Piece larger(Piece a, Piece b) {
    Piece most;
    for (int lane = 0; lane < 16; lane++) most[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    return most;
}

static inline float total(Piece lanes) {
    typedef float Half __attribute__((vector_size(32)));
    typedef float Quarter __attribute__((vector_size(16)));
    union { Piece whole; Half halves[2]; } piece = {lanes};
    union { Half whole; Quarter halves[2]; } half = {piece.halves[0] + piece.halves[1]};
    Quarter sum = half.halves[0] + half.halves[1];
    return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

void sweep(int64_t rows, float beta, float left_out, float momentum, const int64_t *offsets,
           const uint32_t *terms, const float *counts, Row *restrict documents,
           Row *restrict documents_ahead, const Row *restrict terms_ahead, Row *restrict sums,
           const Row *restrict constants) {
    const Piece *alpha = constants[0], *scale = constants[1], zero = {0};
    Row shares[TILE], document, renewed, least;
    float factors[TILE];
    EACH_PIECE least[p] = alpha[p] * scale[p];
    for (int64_t row = 0; row < rows; row++) {
        EACH_PIECE {
            document[p] = (documents_ahead[row][p] + alpha[p]) * scale[p];
            renewed[p] = zero;
        }
        for (int64_t first = offsets[row]; first < offsets[row + 1]; first += TILE) {
            int64_t size = offsets[row + 1] - first < TILE ? offsets[row + 1] - first : TILE;
            for (int64_t i = 0; i < size; i++) {
                Piece chance = zero;
                EACH_PIECE chance += document[p] * terms_ahead[terms[first + i]][p];
                float count = counts[first + i];
                factors[i] = (count < 1 ? count : 1) * left_out / total(chance);
            }
            for (int64_t i = 0; i < size; i++) {
                uint32_t term = terms[first + i];
                float count = counts[first + i], copies = count > 1 ? count : 1;
                Piece chance = zero;
                EACH_PIECE {
                    __builtin_prefetch(&sums[term][p]);
                    Piece word = terms_ahead[term][p], own = document[p] * word * factors[i];
                    shares[i][p] = larger(document[p] - own * scale[p], least[p])
                                   * larger(word - own * copies, zero + beta);
                    chance += shares[i][p];
                }
                factors[i] = count / total(chance);
            }
            for (int64_t i = 0; i < size; i++) {
                uint32_t term = terms[first + i];
                EACH_PIECE {
                    __builtin_prefetch(&terms_ahead[terms[first + i + size]][p]);
                    renewed[p] += shares[i][p] * factors[i];
                    sums[term][p] += shares[i][p] * factors[i];
                }
            }
        }
        EACH_PIECE {
            Piece step = renewed[p] - documents[row][p];
            documents[row][p] = renewed[p];
            documents_ahead[row][p] = larger(renewed[p] + step * momentum, renewed[p] * 0.25f);
        }
    }
}
