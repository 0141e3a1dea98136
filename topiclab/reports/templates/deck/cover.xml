{% from "deck/shapes.xml" import fill, placeholder, tree %}
<p:sldLayout xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
  <p:cSld name="Title Slide">
    <p:bg><p:bgPr>{{ fill("tx1") }}<a:effectLst/></p:bgPr></p:bg>
    {% call tree() %}
    {{ placeholder(2, "Title", "ctrTitle", 0, (72, 100, 816, 176), "b", 44, "bg1") }}
    {{ placeholder(3, "Subtitle", "subTitle", 1, (72, 292, 816, 70), "t", 20, "bg2") }}
    {% endcall %}
  </p:cSld>
</p:sldLayout>
