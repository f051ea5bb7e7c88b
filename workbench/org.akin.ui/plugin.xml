<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.akin.ui.perspective" name="Shape Search" icon="icons/search.svg" class="org.akin.ui.internal.Perspective"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <category id="org.akin.ui" name="Akin"/>
    <view id="org.akin.ui.library" name="Library" category="org.akin.ui" icon="icons/library.svg" class="org.akin.ui.internal.library.LibraryView"/>
    <view id="org.akin.ui.search" name="Shape Search" category="org.akin.ui" icon="icons/search.svg" class="org.akin.ui.internal.search.SearchView"/>
    <view id="org.akin.ui.duplicates" name="Duplicates" category="org.akin.ui" icon="icons/duplicates.svg" class="org.akin.ui.internal.duplicates.DuplicatesView"/>
    <view id="org.akin.ui.preview" name="Preview" category="org.akin.ui" icon="icons/part.svg" class="org.akin.ui.internal.viewer.PreviewView"/>
  </extension>

  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.akin.ui.model" name="3D Model" file-extensions="step,stp,stpz,iges,igs,stl,obj,off,ply,3mf,gltf,glb,wrl"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.akin.ui.viewer" name="3D Viewer" icon="icons/part.svg" class="org.akin.ui.internal.viewer.PartEditor">
      <contentTypeBinding contentTypeId="org.akin.ui.model"/>
    </editor>
    <editor id="org.akin.ui.compare" name="Shape Compare" icon="icons/compare.svg" class="org.akin.ui.internal.viewer.CompareEditor"/>
  </extension>

  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.akin.ui.parts" class="org.akin.ui.internal.viewer.PartsInput$Factory"/>
  </extension>

  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.akin.ui.preferences" name="Akin" class="org.akin.ui.internal.SettingsPage"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.akin.ui.context" name="In Akin's Views" parentId="org.eclipse.ui.contexts.window"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.akin.ui" name="Akin"/>
    <command id="org.akin.ui.commands.searchFile" name="Search With a File…" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands">
      <commandParameter id="path" name="Path" optional="true"/>
    </command>
    <command id="org.akin.ui.commands.addFolder" name="Add a Folder…" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands">
      <commandParameter id="path" name="Path" optional="true"/>
    </command>
    <command id="org.akin.ui.commands.update" name="Update Library" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands"/>
    <command id="org.akin.ui.commands.importAttributes" name="Import Attributes…" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands">
      <commandParameter id="path" name="Path" optional="true"/>
    </command>
    <command id="org.akin.ui.commands.openLibrary" name="Open Another Library…" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands">
      <commandParameter id="path" name="Path" optional="true"/>
    </command>
    <command id="org.akin.ui.commands.openSamples" name="Open the Sample Library" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands"/>
    <command id="org.akin.ui.commands.openOwn" name="Open My Library" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands"/>
    <command id="org.akin.ui.commands.findDuplicates" name="Find Duplicates" categoryId="org.akin.ui" defaultHandler="org.akin.ui.internal.commands.LibraryCommands"/>
    <command id="org.akin.ui.commands.findDuplicatesHere" name="Find Duplicates in This Folder" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.setUnit" name="Set the Unit of Mesh Files" categoryId="org.akin.ui">
      <commandParameter id="unit" name="Unit" optional="false"/>
    </command>
    <command id="org.akin.ui.commands.forget" name="Remove From the Library…" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.findSimilar" name="Find Similar Parts" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.compare" name="Compare Shapes" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.view" name="Open in 3D Viewer" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.openFile" name="Open the File" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.showInFolder" name="Show in Its Folder" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.copyPath" name="Copy Path" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.back" name="Previous Search" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.forward" name="Next Search" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.asTable" name="Show as a Table" categoryId="org.akin.ui">
      <state id="org.eclipse.ui.commands.toggleState" class="org.eclipse.ui.handlers.RegistryToggleState:false"/>
    </command>
    <command id="org.akin.ui.commands.exportHits" name="Export the Hits…" categoryId="org.akin.ui">
      <commandParameter id="path" name="Path" optional="true"/>
    </command>
    <command id="org.akin.ui.commands.exportDuplicates" name="Export the Duplicates…" categoryId="org.akin.ui">
      <commandParameter id="path" name="Path" optional="true"/>
    </command>
    <command id="org.akin.ui.commands.nameMaster" name="Make Master" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.keepBoth" name="Keep Both" categoryId="org.akin.ui"/>
    <command id="org.akin.ui.commands.clearDecision" name="Clear Decisions" categoryId="org.akin.ui"/>
  </extension>

  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.akin.ui.commands.searchFile" icon="icons/file.svg"/>
    <image commandId="org.akin.ui.commands.addFolder" icon="icons/add.svg"/>
    <image commandId="org.akin.ui.commands.update" icon="icons/update.svg"/>
    <image commandId="org.akin.ui.commands.importAttributes" icon="icons/attributes.svg"/>
    <image commandId="org.akin.ui.commands.openOwn" icon="icons/library.svg"/>
    <image commandId="org.akin.ui.commands.findDuplicates" icon="icons/duplicates.svg"/>
    <image commandId="org.akin.ui.commands.findDuplicatesHere" icon="icons/duplicates.svg"/>
    <image commandId="org.akin.ui.commands.findSimilar" icon="icons/search.svg"/>
    <image commandId="org.akin.ui.commands.compare" icon="icons/compare.svg"/>
    <image commandId="org.akin.ui.commands.view" icon="icons/part.svg"/>
    <image commandId="org.akin.ui.commands.showInFolder" icon="icons/folder.svg"/>
    <image commandId="org.akin.ui.commands.back" icon="icons/back.svg"/>
    <image commandId="org.akin.ui.commands.forward" icon="icons/forward.svg"/>
    <image commandId="org.akin.ui.commands.asTable" icon="icons/table.svg"/>
    <image commandId="org.akin.ui.commands.exportHits" icon="icons/export.svg"/>
    <image commandId="org.akin.ui.commands.exportDuplicates" icon="icons/export.svg"/>
    <image commandId="org.akin.ui.commands.nameMaster" icon="icons/master.svg"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.akin.ui.workspaceModels">
      <with variable="selection">
        <iterate ifEmpty="false">
          <adapt type="org.eclipse.core.resources.IFile">
            <test property="org.eclipse.core.resources.contentTypeId" value="org.akin.ui.model"/>
          </adapt>
        </iterate>
      </with>
    </definition>
    <definition id="org.akin.ui.folders">
      <with variable="selection">
        <iterate ifEmpty="false">
          <instanceof value="org.akin.ui.internal.library.Place$Folder"/>
        </iterate>
      </with>
    </definition>
    <definition id="org.akin.ui.paths">
      <with variable="selection">
        <iterate ifEmpty="false">
          <or>
            <adapt type="java.nio.file.Path"/>
            <adapt type="java.io.File"/>
            <instanceof value="org.akin.api.library.LibraryPart"/>
          </or>
        </iterate>
      </with>
    </definition>
    <definition id="org.akin.ui.parts">
      <or>
        <and>
          <reference definitionId="org.akin.ui.paths"/>
          <not><reference definitionId="org.akin.ui.folders"/></not>
        </and>
        <reference definitionId="org.akin.ui.workspaceModels"/>
      </or>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.akin.ui.commands.findDuplicatesHere" class="org.akin.ui.internal.commands.LibraryCommands">
      <enabledWhen><reference definitionId="org.akin.ui.folders"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.setUnit" class="org.akin.ui.internal.commands.LibraryCommands">
      <enabledWhen><reference definitionId="org.akin.ui.paths"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.forget" class="org.akin.ui.internal.commands.LibraryCommands">
      <enabledWhen><reference definitionId="org.akin.ui.folders"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.findSimilar" class="org.akin.ui.internal.commands.PartCommands">
      <enabledWhen><reference definitionId="org.akin.ui.parts"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.compare" class="org.akin.ui.internal.commands.PartCommands">
      <enabledWhen><reference definitionId="org.akin.ui.parts"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.view" class="org.akin.ui.internal.commands.PartCommands">
      <enabledWhen><reference definitionId="org.akin.ui.parts"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.openFile" class="org.akin.ui.internal.commands.PartCommands">
      <enabledWhen><reference definitionId="org.akin.ui.parts"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.showInFolder" class="org.akin.ui.internal.commands.PartCommands">
      <enabledWhen><reference definitionId="org.akin.ui.paths"/></enabledWhen>
    </handler>
    <handler commandId="org.akin.ui.commands.copyPath" class="org.akin.ui.internal.commands.PartCommands">
      <enabledWhen><reference definitionId="org.akin.ui.paths"/></enabledWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.akin.ui.commands.findSimilar" sequence="M2+M3+K" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.searchFile" sequence="M1+O" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.update" sequence="F5" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.view" sequence="F3" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.compare" sequence="M1+K" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.copyPath" sequence="M1+M2+C" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.back" sequence="M3+ARROW_LEFT" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.forward" sequence="M3+ARROW_RIGHT" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.akin.ui.commands.asTable" sequence="M1+T" contextId="org.akin.ui.context" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.akin.ui.libraryMenu" label="Library" mnemonic="L">
        <command commandId="org.akin.ui.commands.addFolder"/>
        <command commandId="org.akin.ui.commands.update"/>
        <command commandId="org.akin.ui.commands.importAttributes"/>
        <separator name="org.akin.ui.group1" visible="true"/>
        <command commandId="org.akin.ui.commands.searchFile"/>
        <command commandId="org.akin.ui.commands.exportHits"/>
        <command commandId="org.akin.ui.commands.findDuplicates"/>
        <command commandId="org.akin.ui.commands.exportDuplicates"/>
        <separator name="org.akin.ui.group2" visible="true"/>
        <command commandId="org.akin.ui.commands.openOwn"/>
        <command commandId="org.akin.ui.commands.openSamples"/>
        <command commandId="org.akin.ui.commands.openLibrary"/>
        <visibleWhen>
          <with variable="activeWorkbenchWindow.activePerspective"><equals value="org.akin.ui.perspective"/></with>
        </visibleWhen>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.akin.ui.library">
      <command commandId="org.akin.ui.commands.addFolder"/>
      <command commandId="org.akin.ui.commands.update"/>
      <command commandId="org.akin.ui.commands.importAttributes"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.akin.ui.search">
      <command commandId="org.akin.ui.commands.back"/>
      <command commandId="org.akin.ui.commands.forward"/>
      <separator name="org.akin.ui.group3" visible="true"/>
      <command commandId="org.akin.ui.commands.searchFile"/>
      <command commandId="org.akin.ui.commands.asTable" style="toggle"/>
      <command commandId="org.akin.ui.commands.exportHits"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.akin.ui.duplicates">
      <command commandId="org.akin.ui.commands.findDuplicates" mode="FORCE_TEXT"/>
      <command commandId="org.akin.ui.commands.exportDuplicates"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.akin.ui.popup?before=additions">
      <command commandId="org.akin.ui.commands.findSimilar"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.akin.ui.commands.compare"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.akin.ui.commands.view"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.akin.ui.commands.findDuplicatesHere"><visibleWhen checkEnabled="true"/></command>
      <separator name="org.akin.ui.group4" visible="true"/>
      <command commandId="org.akin.ui.commands.nameMaster"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.akin.ui.commands.keepBoth"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.akin.ui.commands.clearDecision"><visibleWhen checkEnabled="true"/></command>
      <separator name="org.akin.ui.group5" visible="true"/>
      <command commandId="org.akin.ui.commands.openFile"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.akin.ui.commands.showInFolder"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.akin.ui.commands.copyPath"><visibleWhen checkEnabled="true"/></command>
      <separator name="org.akin.ui.group6" visible="true"/>
      <command commandId="org.akin.ui.commands.forget"><visibleWhen checkEnabled="true"/></command>
      <menu label="Unit of Mesh Files">
        <command commandId="org.akin.ui.commands.setUnit" label="Millimetres"><parameter name="unit" value="mm"/></command>
        <command commandId="org.akin.ui.commands.setUnit" label="Centimetres"><parameter name="unit" value="cm"/></command>
        <command commandId="org.akin.ui.commands.setUnit" label="Metres"><parameter name="unit" value="m"/></command>
        <command commandId="org.akin.ui.commands.setUnit" label="Inches"><parameter name="unit" value="in"/></command>
        <visibleWhen><reference definitionId="org.akin.ui.paths"/></visibleWhen>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.popup.any?after=additions">
      <command commandId="org.akin.ui.commands.findSimilar">
        <visibleWhen><reference definitionId="org.akin.ui.workspaceModels"/></visibleWhen>
      </command>
      <command commandId="org.akin.ui.commands.compare">
        <visibleWhen><reference definitionId="org.akin.ui.workspaceModels"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
