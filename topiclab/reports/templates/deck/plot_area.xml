<c:layout xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart">
  <c:manualLayout>
    <c:layoutTarget val="inner"/><c:xMode val="edge"/><c:yMode val="edge"/>
    <c:x val="{{ plot[0] }}"/><c:y val="{{ plot[1] }}"/><c:w val="{{ plot[2] }}"/><c:h val="{{ plot[3] }}"/>
  </c:manualLayout>
</c:layout>
