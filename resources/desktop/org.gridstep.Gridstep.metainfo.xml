<?xml version="1.0" encoding="UTF-8"?>
<!-- metadata_license and project_license are absent until the owner chooses them. -->
<component type="desktop-application">
  <id>org.gridstep.Gridstep</id>
  <name>Gridstep</name>
  <summary>Grid algorithms, one step at a time</summary>
  <description>
    <p>
      Gridstep is for teaching grid algorithms. It plays flood fills, maze searches, recursion,
      backtracking and dynamic programming one line at a time, forwards and backwards, and says why
      each step happens.
    </p>
    <p>
      A teacher can give a lecture with it, ask the class to predict the next step, and post it all
      as a web page. A student can step and test their own program.
    </p>
  </description>
  <launchable type="desktop-id">gridstep.desktop</launchable>
  <provides>
    <binary>gridstep</binary>
    <mediatype>application/x-gridstep-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
