<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.akin.views.feature" label="Akin shape search" version="0.1.0.qualifier" provider-name="Akin">
  <description>Finds 3D parts by their shape: the library, search, compare and duplicates views.</description>
  <includes id="org.akin.core.feature" version="0.0.0"/>
  <plugin id="org.akin.ui" version="0.0.0"/>
</feature>
