<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set solid %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endset %}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="TopicLab">
  <a:themeElements>
    <a:clrScheme name="TopicLab">
      {% for name, colour in [("dk1", TEXT), ("lt1", "#FFFFFF"), ("dk2", MUTED), ("lt2", RULE)] %}
      <a:{{ name }}><a:srgbClr val="{{ colour[1:] }}"/></a:{{ name }}>
      {% endfor %}
      {% for colour in [PRIMARY] + accents %}
      <a:accent{{ loop.index }}><a:srgbClr val="{{ colour[1:] }}"/></a:accent{{ loop.index }}>
      {% endfor %}
      <a:hlink><a:srgbClr val="{{ PRIMARY[1:] }}"/></a:hlink>
      <a:folHlink><a:srgbClr val="{{ MUTED[1:] }}"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="TopicLab">
      {% for role in ("majorFont", "minorFont") %}
      <a:{{ role }}><a:latin typeface="{{ FONT }}"/><a:ea typeface=""/><a:cs typeface="{{ FONT }}"/></a:{{ role }}>
      {% endfor %}
    </a:fontScheme>
    <a:fmtScheme name="TopicLab">
      <a:fillStyleLst>{{ solid * 3 }}</a:fillStyleLst>
      <a:lnStyleLst>{% for width in (6350, 12700, 19050) %}<a:ln w="{{ width }}">{{ solid }}</a:ln>{% endfor %}</a:lnStyleLst>
      <a:effectStyleLst>{% for _ in range(3) %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
      <a:bgFillStyleLst>{{ solid * 3 }}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
