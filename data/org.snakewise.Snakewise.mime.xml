<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snakewise+json">
    <comment>Snakewise level, pack or replay</comment>
    <comment xml:lang="zh_CN">Snakewise 关卡、关卡包或回放</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="org.snakewise.Snakewise"/>
    <!-- The longest pattern wins, so other JSON files keep their type. -->
    <glob pattern="*.snakewise.json"/>
    <glob pattern="*.snakewise"/>
  </mime-type>
</mime-info>
