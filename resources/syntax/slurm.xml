<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Slurm" section="Configuration" version="1" kateversion="5.62" extensions="slurm.conf"
          license="Apache-2.0">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Plain" lineEndContext="#stay">
        <RegExpr attribute="Marker" String="^\s*#+\s*(BEGIN|END) COMPUTE NODES.*"/>
        <IncludeRules context="Anywhere"/>
        <RegExpr attribute="Include" context="Value" String="^include\s+" insensitive="true"/>
        <RegExpr attribute="Record" context="Hosts" insensitive="true" firstNonSpace="true"
                 String="(NodeName|DownNodes)\s*=\s*"/>
        <RegExpr attribute="Record" context="Value" insensitive="true" firstNonSpace="true"
                 String="(PartitionName|NodeSet|SwitchName|BlockName|RingName|FrontendName|PowerAction|Name)\s*=\s*"/>
        <RegExpr attribute="Key" context="Hosts" insensitive="true"
                 String="(Nodes|AllocNodes|NodeAddr|NodeHostname|Switches|SuspendExcNodes)\s*=\s*"/>
        <RegExpr attribute="Key" context="Value" String="[\w.]+\s*[-+*/]?=\s*"/>
        <DetectIdentifier/>
      </context>
      <context name="Anywhere" attribute="Plain" lineEndContext="#stay">
        <RegExpr attribute="Placeholder" String="\{\{.*?\}\}|\{%.*?%\}"/>
        <RegExpr attribute="Comment" String="\{#.*?#\}"/>
        <RegExpr attribute="Escape" String="\\(\s*$|.)"/>
        <RegExpr attribute="Comment" String="#.*"/>
      </context>
      <context name="Value" attribute="Value" lineEndContext="#pop">
        <IncludeRules context="Anywhere"/>
        <DetectSpaces attribute="Plain" context="#pop"/>
        <DetectChar attribute="Quoted" context="Quoted" char="&quot;"/>
        <RegExpr attribute="Word" insensitive="true"
                 String="(YES|NO|TRUE|FALSE|UP|DOWN|INFINITE|UNLIMITED|DEFAULT)(?=[\s#]|$)"/>
        <RegExpr attribute="Number" String="\d[\d:.-]*(?=[\s#,)]|$)"/>
        <AnyChar attribute="Plain" String=",=()"/>
        <RegExpr attribute="Value" String="[\w./-]+"/>
      </context>
      <context name="Hosts" attribute="Host" lineEndContext="#pop">
        <IncludeRules context="Anywhere"/>
        <DetectSpaces attribute="Plain" context="#pop"/>
        <RegExpr attribute="Word" insensitive="true" String="(ALL|DEFAULT)(?=[\s#]|$)"/>
        <RegExpr attribute="Number" String="\[[\d,-]*\]"/>
        <DetectChar attribute="Plain" char=","/>
        <DetectIdentifier/>
      </context>
      <context name="Quoted" attribute="Quoted" lineEndContext="#pop#pop">
        <IncludeRules context="Anywhere"/>
        <DetectChar attribute="Quoted" context="#pop" char="&quot;"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Plain" defStyleNum="dsNormal"/>
      <itemData name="Key" defStyleNum="dsAttribute"/>
      <itemData name="Record" defStyleNum="dsAttribute" bold="true"/>
      <itemData name="Include" defStyleNum="dsImport" bold="true"/>
      <itemData name="Value" defStyleNum="dsNormal"/>
      <itemData name="Word" defStyleNum="dsConstant" bold="false"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Host" defStyleNum="dsOthers"/>
      <itemData name="Quoted" defStyleNum="dsString"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Placeholder" defStyleNum="dsFunction" italic="true"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Marker" defStyleNum="dsComment" bold="true"/>
    </itemDatas>
  </highlighting>
</language>
