<w:style xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" w:type="table" w:customStyle="1" w:styleId="TopicLab">
  <w:name w:val="TopicLab"/>
  <w:basedOn w:val="TableNormal"/>
  <w:tblPr>
    <w:tblBorders>
      <w:bottom w:val="single" w:sz="4" w:space="0" w:color="{{ RULE[1:] }}"/>
      <w:insideH w:val="single" w:sz="4" w:space="0" w:color="{{ RULE[1:] }}"/>
    </w:tblBorders>
    <w:tblCellMar><w:left w:w="80" w:type="dxa"/><w:right w:w="80" w:type="dxa"/></w:tblCellMar>
  </w:tblPr>
  <w:tblStylePr w:type="firstRow">
    <w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="{{ PANEL[1:] }}"/></w:tcPr>
  </w:tblStylePr>
</w:style>
