<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="snakewise">
  <schema id="org.snakewise.Snakewise.Classic" path="/org/snakewise/Snakewise/Classic/">
    <key name="cols" type="i">
      <range min="4" max="50"/>
      <default>20</default>
      <summary>Width of the board</summary>
    </key>
    <key name="rows" type="i">
      <range min="4" max="50"/>
      <default>20</default>
      <summary>Height of the board</summary>
    </key>
    <key name="step-ms" type="i">
      <range min="20" max="1000"/>
      <default>100</default>
      <summary>Milliseconds from one step to the next</summary>
    </key>
    <key name="foods" type="i">
      <range min="1" max="10"/>
      <default>1</default>
      <summary>Apples on the board at once</summary>
    </key>
    <key name="speed-up" type="b">
      <default>false</default>
      <summary>Speed up as the snake grows</summary>
    </key>
    <key name="wrap" type="b">
      <default>false</default>
      <summary>Join the opposite edges of the board</summary>
    </key>
    <key name="two-keys" type="b">
      <default>false</default>
      <summary>Steer by turning left and right</summary>
    </key>
  </schema>
</schemalist>
