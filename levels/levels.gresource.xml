<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/snakewise/Snakewise/levels">
    <file>01-first-steps.json</file>
    <file>02-order.json</file>
    <file>03-miniatures.json</file>
    <file>04-tail-chasing.json</file>
    <file>05-pockets.json</file>
    <file>06-waiting.json</file>
    <file>07-wrap-around.json</file>
    <file>08-finales.json</file>
  </gresource>
</gresources>
