<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/snakewise/Snakewise/levels">
    <file>01-first-steps.json</file>
  </gresource>
</gresources>
