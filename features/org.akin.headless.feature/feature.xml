<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.akin.headless.feature" label="Akin command line" version="0.1.0.qualifier" provider-name="Akin">
  <plugin id="org.akin.cli" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.osgi.service.component" version="0.0.0"/>
  <plugin id="org.osgi.util.function" version="0.0.0"/>
  <plugin id="org.osgi.util.promise" version="0.0.0"/>
  <plugin id="picocli" version="0.0.0"/>
</feature>
