<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.akin.app.feature" label="Akin workbench" version="0.1.0.qualifier" provider-name="Akin">
  <includes id="org.akin.platform.feature" version="0.0.0"/>
  <includes id="org.akin.views.feature" version="0.0.0"/>
  <plugin id="org.akin.ui.app" version="0.0.0"/>
</feature>
