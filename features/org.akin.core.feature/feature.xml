<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.akin.core.feature" label="Akin core" version="0.1.0.qualifier" provider-name="Akin">
  <plugin id="com.fasterxml.jackson.core.jackson-annotations" version="0.0.0"/>
  <plugin id="com.fasterxml.jackson.core.jackson-core" version="0.0.0"/>
  <plugin id="com.fasterxml.jackson.core.jackson-databind" version="0.0.0"/>
  <plugin id="com.fasterxml.jackson.dataformat.jackson-dataformat-csv" version="0.0.0"/>
  <plugin id="org.akin.api" version="0.0.0"/>
  <plugin id="org.akin.evaluation" version="0.0.0"/>
  <plugin id="org.akin.features" version="0.0.0"/>
  <plugin id="org.akin.geometry" version="0.0.0"/>
  <plugin id="org.akin.io" version="0.0.0"/>
  <plugin id="org.akin.io.mesh" version="0.0.0"/>
  <plugin id="org.akin.kernels" version="0.0.0"/>
  <plugin id="org.akin.lib.ejml" version="0.0.0"/>
  <plugin id="org.akin.mds" version="0.0.0"/>
  <plugin id="org.akin.samples" version="0.0.0"/>
  <plugin id="org.akin.lib.jogl" version="0.0.0"/>
  <plugin id="org.akin.pictures" version="0.0.0"/>
  <plugin id="org.akin.reports" version="0.0.0"/>
  <plugin id="org.joml" version="0.0.0"/>
  <plugin id="org.locationtech.jts.jts-core" version="0.0.0"/>
  <plugin id="org.xerial.sqlite-jdbc" version="0.0.0"/>
  <plugin id="org.akin.rendering" version="0.0.0"/>
  <plugin id="org.akin.normalization" version="0.0.0"/>
</feature>
