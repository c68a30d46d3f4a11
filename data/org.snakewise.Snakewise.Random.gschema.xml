<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="snakewise">
  <!-- The values are those of SwBand. -->
  <enum id="org.snakewise.Snakewise.Random.Difficulty">
    <value nick="easy" value="1"/>
    <value nick="medium" value="2"/>
    <value nick="hard" value="3"/>
  </enum>
  <schema id="org.snakewise.Snakewise.Random" path="/org/snakewise/Snakewise/Random/">
    <key name="difficulty" enum="org.snakewise.Snakewise.Random.Difficulty">
      <default>'medium'</default>
      <summary>Difficulty of a random puzzle</summary>
    </key>
    <key name="cols" type="i">
      <range min="0" max="12"/>
      <default>0</default>
      <summary>Width of the board, or 0 to leave it to the generator</summary>
    </key>
    <key name="rows" type="i">
      <range min="0" max="12"/>
      <default>0</default>
      <summary>Height of the board, or 0 to leave it to the generator</summary>
    </key>
    <key name="apples" type="i">
      <range min="0" max="10"/>
      <default>0</default>
      <summary>Number of apples, or 0 to leave it to the generator</summary>
    </key>
    <key name="length" type="i">
      <range min="0" max="20"/>
      <default>0</default>
      <summary>Starting length of the snake, or 0 to leave it to the generator</summary>
    </key>
    <key name="wrap" type="b">
      <default>false</default>
      <summary>Whether the edges join</summary>
    </key>
  </schema>
</schemalist>
