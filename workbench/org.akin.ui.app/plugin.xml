<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.akin.ui.app.internal.Application"/></application>
  </extension>

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="org.akin.ui.app.application" name="Akin">
      <property name="appName" value="Akin"/>
      <property name="aboutText" value="Akin&#10;&#10;A search engine for 3D parts."/>
      <property name="aboutImage" value="icons/akin.svg"/>
      <property name="windowImages" value="icons/akin.svg"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
</plugin>
