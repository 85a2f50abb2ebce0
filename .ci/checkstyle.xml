<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
    <property name="charset" value="UTF-8"/>
    <module name="FileLength"><property name="max" value="400"/></module>
    <module name="FileTabCharacter"/>
    <module name="LineLength"><property name="max" value="100"/></module>
    <module name="NewlineAtEndOfFile"/>
    <module name="TreeWalker">
        <!-- Names and imports. -->
        <module name="ConstantName"/>
        <module name="LocalVariableName"/>
        <module name="MemberName"/>
        <module name="MethodName"/>
        <module name="TypeName"/>
        <module name="AvoidStarImport"/>
        <module name="RedundantImport"/>
        <module name="UnusedImports"/>
        <!-- No dense code. -->
        <module name="CyclomaticComplexity">
            <property name="max" value="15"/>
            <property name="switchBlockAsSingleDecisionPoint" value="true"/>
        </module>
        <module name="InnerAssignment"/>
        <module name="MethodLength"><property name="max" value="35"/></module>
        <module name="MultipleVariableDeclarations"/>
        <module name="NeedBraces"/>
        <module name="NestedIfDepth"><property name="max" value="2"/></module>
        <module name="OneStatementPerLine"/>
        <!-- Likely mistakes. -->
        <module name="EmptyCatchBlock"/>
        <module name="EqualsHashCode"/>
        <module name="FallThrough"/>
        <module name="HideUtilityClassConstructor"/>
        <module name="SimplifyBooleanExpression"/>
        <module name="StringLiteralEquality"/>
    </module>
</module>
