{# Boxes are left, top, width and height in points. #}
{% macro frame(box) %}
<a:xfrm><a:off x="{{ box[0] * 12700 }}" y="{{ box[1] * 12700 }}"/><a:ext cx="{{ box[2] * 12700 }}" cy="{{ box[3] * 12700 }}"/></a:xfrm>
<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
{% endmacro %}

{% macro fill(colour) %}<a:solidFill><a:schemeClr val="{{ colour }}"/></a:solidFill>{% endmacro %}

{% macro tree() %}
<p:spTree>
  <p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
  <p:grpSpPr/>
  {{ caller() }}
</p:spTree>
{% endmacro %}

{% macro block(id, box, colour) %}
<p:sp>
  <p:nvSpPr><p:cNvPr id="{{ id }}" name="Accent"/><p:cNvSpPr/><p:nvPr userDrawn="1"/></p:nvSpPr>
  <p:spPr>{{ frame(box) }}{{ fill(colour) }}<a:ln><a:noFill/></a:ln></p:spPr>
</p:sp>
{% endmacro %}

{% macro placeholder(id, name, type, index, box, anchor, size=0, colour="", align="l") %}
<p:sp>
  <p:nvSpPr>
    <p:cNvPr id="{{ id }}" name="{{ name }}"/>
    <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
    <p:nvPr><p:ph type="{{ type }}"{% if index %} idx="{{ index }}"{% endif %}/></p:nvPr>
  </p:nvSpPr>
  <p:spPr>{{ frame(box) }}</p:spPr>
  <p:txBody>
    <a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{{ anchor }}"><a:noAutofit/></a:bodyPr>
    <a:lstStyle>
      {% if size %}
      <a:lvl1pPr marL="0" indent="0" algn="{{ align }}"><a:buNone/><a:defRPr sz="{{ size * 100 }}">{{ fill(colour) }}</a:defRPr></a:lvl1pPr>
      {% endif %}
    </a:lstStyle>
    {% if type == "sldNum" %}
    <a:p><a:fld id="{C1FF6DA9-008F-8B48-92A6-B652298478BF}" type="slidenum"><a:rPr lang="en-GB"/><a:t>‹#›</a:t></a:fld></a:p>
    {% elif type in ("dt", "ftr") %}
    <a:p><a:endParaRPr lang="en-GB"/></a:p>
    {% else %}
    <a:p><a:r><a:rPr lang="en-GB"/><a:t>{{ name }}</a:t></a:r></a:p>
    {% endif %}
  </p:txBody>
</p:sp>
{% endmacro %}
