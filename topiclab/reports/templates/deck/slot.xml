<p:sp xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
  <p:nvSpPr>
    <p:cNvPr id="{{ id }}" name="{{ slot.name }}"/>
    <p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>
    <p:nvPr><p:ph {% if slot.levels %}type="body" {% endif %}sz="quarter" idx="{{ index }}"/></p:nvPr>
  </p:nvSpPr>
  <p:spPr>
    <a:xfrm><a:off x="{{ box[0] }}" y="{{ box[1] }}"/><a:ext cx="{{ box[2] }}" cy="{{ box[3] }}"/></a:xfrm>
    <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
    {% if slot.panel %}
    <a:solidFill><a:schemeClr val="accent1"><a:alpha val="7000"/></a:schemeClr></a:solidFill>
    {% else %}
    <a:noFill/>
    {% endif %}
  </p:spPr>
  <p:txBody>
    {% set margin = (inset * 12700) | int %}
    <a:bodyPr wrap="square" lIns="{{ margin }}" tIns="{{ margin }}" rIns="{{ margin }}" bIns="{{ margin }}" anchor="{{ slot.anchor }}"><a:noAutofit/></a:bodyPr>
    <a:lstStyle>
      {% for level in slot.levels %}
      {% set hang = (indent * 12700) | int if level.bullet else 0 %}
      <a:lvl{{ loop.index }}pPr marL="{{ hang }}" indent="{{ -hang }}" algn="l">
        <a:lnSpc><a:spcPct val="100000"/></a:lnSpc>
        <a:spcBef><a:spcPts val="{{ (level.size * level.gap * scale * 100) | int }}"/></a:spcBef>
        <a:spcAft><a:spcPts val="0"/></a:spcAft>
        {% if level.bullet %}
        <a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buFont typeface="Arial"/><a:buChar char="•"/>
        {% else %}
        <a:buNone/>
        {% endif %}
        <a:defRPr sz="{{ (level.size * scale * 2) | int * 50 }}" b="{{ level.bold | int }}" cap="none">
          <a:solidFill>
            <a:schemeClr val="{{ 'accent1' if level.ink == 'accent' else 'tx1' }}">{% if level.ink == "muted" %}<a:alpha val="72000"/>{% endif %}</a:schemeClr>
          </a:solidFill>
        </a:defRPr>
      </a:lvl{{ loop.index }}pPr>
      {% endfor %}
    </a:lstStyle>
    <a:p><a:r><a:rPr lang="en-GB"/><a:t>{{ slot.name }}</a:t></a:r></a:p>
  </p:txBody>
</p:sp>
