<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="not-there.png" width="96" height="16"/>
 <tile id="1" type="water">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="mud"/>
 <tile id="3" type="tree"/>
 <tile id="4" type="unit">
  <properties>
   <property name="kind" value="wolf"/>
  </properties>
 </tile>
</tileset>
