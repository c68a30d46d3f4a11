<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="snakewise">
  <schema id="org.snakewise.Snakewise" path="/org/snakewise/Snakewise/">
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light, dark, or as the desktop</summary>
    </key>
    <key name="animations" type="b">
      <default>true</default>
      <summary>Animate, where the desktop allows it</summary>
    </key>
    <key name="show-pad" type="b">
      <default>true</default>
      <summary>Show the on-screen direction pad</summary>
    </key>
    <key name="number-segments" type="b">
      <default>false</default>
      <summary>Number each segment with the steps until its cell is free</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sound effects</summary>
    </key>
    <key name="volume" type="d">
      <range min="0" max="1"/>
      <default>0.7</default>
      <summary>Volume of the sound effects</summary>
    </key>
    <key name="key-positions" type="a{su}">
      <default>{}</default>
      <summary>Keys that replace the default ones</summary>
      <description>From a command (up, right, down, left, undo, redo, restart, hint) to an XKB key code.</description>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1000, 700)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
