<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridstep-scene">
    <comment>Gridstep scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="gridstep"/>
    <glob pattern="*.gridstep"/>
  </mime-type>
</mime-info>
