<c:errBars xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
  {% if not in_bars %}
  <c:errDir val="y"/>
  {% endif %}
  <c:errBarType val="both"/><c:errValType val="cust"/><c:noEndCap val="1"/>
  {% for side, lengths in ends.items() %}
  <c:{{ side }}><c:numLit>
    <c:formatCode>General</c:formatCode><c:ptCount val="{{ lengths | length }}"/>
    {% for length in lengths %}<c:pt idx="{{ loop.index0 }}"><c:v>{{ length }}</c:v></c:pt>{% endfor %}
  </c:numLit></c:{{ side }}>
  {% endfor %}
  <c:spPr><a:ln w="{{ width }}" cap="flat"><a:solidFill><a:srgbClr val="{{ colour[1:] }}"><a:alpha val="{{ (opacity * 100000) | int }}"/></a:srgbClr></a:solidFill></a:ln></c:spPr>
</c:errBars>
