{% from "deck/shapes.xml" import block, fill, placeholder, tree %}
<p:sldMaster xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
  <p:cSld>
    <p:bg><p:bgPr>{{ fill("bg1") }}<a:effectLst/></p:bgPr></p:bg>
    {% call tree() %}
    {{ block(2, (0, 52, 10, 56), "accent1") }}
    {{ placeholder(3, "Title", "title", 0, (48, 18, 864, 64), "b") }}
    {{ placeholder(4, "Text", "body", 1, (48, 88, 864, 410), "t") }}
    {{ placeholder(5, "Date", "dt", 2, (700, 508, 140, 18), "ctr", 10, "tx2", "r") }}
    {{ placeholder(6, "Footer", "ftr", 3, (48, 508, 640, 18), "ctr", 10, "tx2") }}
    {{ placeholder(7, "Slide number", "sldNum", 4, (852, 508, 60, 18), "ctr", 10, "tx2", "r") }}
    {% endcall %}
  </p:cSld>
  <p:txStyles>
    <p:titleStyle>
      <a:lvl1pPr algn="l"><a:buNone/>
        <a:defRPr sz="2800" b="1">{{ fill("tx1") }}<a:latin typeface="+mj-lt"/><a:ea typeface="+mj-ea"/><a:cs typeface="+mj-cs"/></a:defRPr>
      </a:lvl1pPr>
    </p:titleStyle>
    <p:bodyStyle>
      {% for size in (18, 16, 14, 14, 14) %}
      <a:lvl{{ loop.index }}pPr marL="{{ loop.index * 203200 }}" indent="-203200" algn="l">
        <a:spcBef><a:spcPts val="900"/></a:spcBef>
        <a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buFont typeface="Arial"/><a:buChar char="•"/>
        <a:defRPr sz="{{ size * 100 }}">{{ fill("tx1") }}<a:latin typeface="+mn-lt"/><a:ea typeface="+mn-ea"/><a:cs typeface="+mn-cs"/></a:defRPr>
      </a:lvl{{ loop.index }}pPr>
      {% endfor %}
    </p:bodyStyle>
    <p:otherStyle>
      <a:lvl1pPr><a:defRPr sz="1800">{{ fill("tx1") }}<a:latin typeface="+mn-lt"/></a:defRPr></a:lvl1pPr>
    </p:otherStyle>
  </p:txStyles>
</p:sldMaster>
