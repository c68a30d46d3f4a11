<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/snakewise/Snakewise/icons/scalable/apps">
    <file>org.snakewise.Snakewise.svg</file>
  </gresource>
</gresources>
