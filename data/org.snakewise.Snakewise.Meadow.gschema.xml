<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="snakewise">
  <enum id="org.snakewise.Snakewise.Meadow.Mode">
    <value nick="endless" value="0"/>
    <value nick="timed" value="1"/>
  </enum>
  <schema id="org.snakewise.Snakewise.Meadow" path="/org/snakewise/Snakewise/meadow/">
    <key name="mode" enum="org.snakewise.Snakewise.Meadow.Mode">
      <default>'endless'</default>
      <summary>The way to play</summary>
    </key>
    <key name="camera" type="s">
      <choices>
        <choice value="chase"/>
        <choice value="overhead"/>
      </choices>
      <default>'chase'</default>
      <summary>Where the camera is</summary>
    </key>
    <key name="distance" type="d">
      <range min="7" max="20"/>
      <default>12</default>
      <summary>Distance of the camera, in widths of the snake</summary>
    </key>
    <key name="field-of-view" type="d">
      <range min="40" max="90"/>
      <default>60</default>
      <summary>Field of view across the shorter side of the window, in degrees</summary>
    </key>
    <key name="opening-seen" type="b">
      <default>false</default>
      <summary>Whether the opening story has been shown</summary>
    </key>
  </schema>
</schemalist>
