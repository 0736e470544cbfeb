<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-translated-by>Model-translated: a language model wrote this catalogue, and no person has reviewed it.</extra-translated-by>
<context>
    <name>Tenure</name>
    <message>
        <source># As Tenure would create them. A site&apos;s own chart may name them otherwise.</source>
        <translation># So würde Tenure sie erstellen. Das eigene Chart eines Standorts benennt sie womöglich anders.</translation>
    </message>
    <message>
        <source>%1

It presents “%2”, valid until %3, with the SHA-256 fingerprint
%4
%5
Trust it only if that is your site&apos;s.</source>
        <translation>%1

Es weist sich mit „%2“ aus, gültig bis %3, mit dem SHA-256-Fingerabdruck
%4
%5
Vertrauen Sie ihm nur, wenn das der Ihres Standorts ist.</translation>
    </message>
    <message>
        <source>%1 %2 has role %3</source>
        <translation>%1 %2 hat die Rolle %3</translation>
    </message>
    <message>
        <source>%1 %2 has role %3, inherited from %4</source>
        <translation>%1 %2 hat die Rolle %3, geerbt von %4</translation>
    </message>
    <message>
        <source>%1 %2 is given twice.</source>
        <translation>%1 %2 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>%1 %2 would overwrite the %1 of that name in %3.</source>
        <translation>%1 %2 würde das gleichnamige Objekt der Art %1 in %3 überschreiben.</translation>
    </message>
    <message>
        <source>%1 (%2, by %3)</source>
        <translation>%1 (%2, von %3)</translation>
    </message>
    <message>
        <source>%1 (by %2)</source>
        <translation>%1 (durch %2)</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>%1 (not in effect on this cluster)</source>
        <translation>%1 (auf diesem Cluster nicht wirksam)</translation>
    </message>
    <message>
        <source>%1 (the nodes expected from the Job)</source>
        <translation>%1 (die vom Job erwarteten Knoten)</translation>
    </message>
    <message>
        <source>%1 (undoes change %2)</source>
        <translation>%1 (macht Änderung %2 rückgängig)</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>%1 Finish it or roll it back, or its changes stay half made.</source>
        <translation>%1 Schließen Sie sie ab oder rollen Sie sie zurück, sonst bleibt sie halb ausgeführt.</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 Rename one of them, or keep the copy out of there.</source>
        <translation>%1 Benennen Sie eines davon um, oder halten Sie die Kopie von dort fern.</translation>
    </message>
    <message>
        <source>%1 Rule %2 (provided) then catches them all, and the rules after it never run.</source>
        <translation>%1 Regel %2 (provided) fängt sie dann alle ab, und die Regeln danach kommen nie zum Zug.</translation>
    </message>
    <message>
        <source>%1 Running jobs go on.</source>
        <translation>%1 Laufende Jobs laufen weiter.</translation>
    </message>
    <message>
        <source>%1 See “tenurectl --help”.</source>
        <translation>%1 Siehe „tenurectl --help“.</translation>
    </message>
    <message>
        <source>%1 Tenure keeps trying.</source>
        <translation>%1 Tenure versucht es weiter.</translation>
    </message>
    <message>
        <source>%1 The YAML tab still edits it.</source>
        <translation>%1 Im Reiter YAML lässt er sich dennoch bearbeiten.</translation>
    </message>
    <message>
        <source>%1 This plan does not finish it.</source>
        <translation>%1 Dieser Plan schließt sie nicht ab.</translation>
    </message>
    <message>
        <source>%1 This text is not in the draft yet.</source>
        <translation>%1 Dieser Text ist noch nicht im Entwurf.</translation>
    </message>
    <message>
        <source>%1 Wait for it to end.</source>
        <translation>%1 Warten Sie, bis sie beendet ist.</translation>
    </message>
    <message>
        <source>%1 YuniKorn uses the default for %2.</source>
        <translation>%1 YuniKorn verwendet den Standardwert für %2.</translation>
    </message>
    <message>
        <source>%1 allows %2 applications, more than the %3 of %4.</source>
        <translation>%1 erlaubt %2 Anwendungen, mehr als die %3 von %4.</translation>
    </message>
    <message>
        <source>%1 already exists, and was not made for this values file. Tenure adopts nothing: delete it, or rename the tenant.</source>
        <translation>%1 existiert bereits und wurde nicht für diese Values-Datei erstellt. Tenure übernimmt nichts: Löschen Sie es, oder benennen Sie den Mandanten um.</translation>
    </message>
    <message>
        <source>%1 already has a queue named “%2”, ignoring case.</source>
        <translation>%1 hat bereits eine Queue namens „%2“, ungeachtet der Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>%1 also has Default=YES. Only the last, %2, is the default partition.</source>
        <translation>Auch %1 hat Default=YES. Nur die letzte, %2, ist die Standardpartition.</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other. Slurm ignores %2.</source>
        <translation>%1 und %2 schließen einander aus. Slurm ignoriert %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answers with a redirect, which Tenure never follows.</source>
        <translation>%1 antwortet mit einer Weiterleitung, der Tenure nie folgt.</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 als %2</translation>
    </message>
    <message>
        <source>%1 asks for “%2”, which is not a quantity such as 500m or 2Gi.</source>
        <translation>%1 fordert „%2“ an, was keine Mengenangabe wie 500m oder 2Gi ist.</translation>
    </message>
    <message>
        <source>%1 at %2 cannot be reached: %3.</source>
        <translation>%1 unter %2 ist nicht erreichbar: %3.</translation>
    </message>
    <message>
        <source>%1 at %2 cannot be trusted: %3.</source>
        <translation>%1 unter %2 ist nicht vertrauenswürdig: %3.</translation>
    </message>
    <message>
        <source>%1 began “%2” on %3, and it stopped at “%4”.</source>
        <translation>%1 hat „%2“ am %3 begonnen; die Änderung blieb bei „%4“ stehen.</translation>
    </message>
    <message>
        <source>%1 belongs on a %2 line. To continue the line above, end it with a backslash.</source>
        <translation>%1 gehört in eine %2-Zeile. Um die Zeile darüber fortzusetzen, beenden Sie sie mit einem Backslash.</translation>
    </message>
    <message>
        <source>%1 belongs to %2. Tenure leaves it alone: change it there, or rename the tenant.</source>
        <translation>%1 gehört zu %2. Tenure rührt es nicht an: Ändern Sie es dort, oder benennen Sie den Mandanten um.</translation>
    </message>
    <message>
        <source>%1 belongs to another values file, %2. If that is this file, moved, set its “tenure.id” to “%2”.</source>
        <translation>%1 gehört zu einer anderen Values-Datei, %2. Falls das diese Datei an ihrem früheren Ort ist, setzen Sie ihre „tenure.id“ auf „%2“.</translation>
    </message>
    <message>
        <source>%1 belongs to no tenant, and keeps all tenants from its nodes.</source>
        <translation>%1 gehört zu keinem Mandanten und sperrt ihre Knoten für alle Mandanten.</translation>
    </message>
    <message>
        <source>%1 came with Slurm %2, so %3 does not know it.</source>
        <translation>%1 gibt es seit Slurm %2, daher kennt %3 es nicht.</translation>
    </message>
    <message>
        <source>%1 cannot be created, because %2 is a leaf. Give that queue “parent: true”.</source>
        <translation>%1 lässt sich nicht erstellen, weil %2 ein Blatt ist. Geben Sie dieser Queue „parent: true“.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2.</source>
        <translation>%1 kann nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes %3.</source>
        <translation>%1 darf nicht „%2“ sein und erwartet %3.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”: did you mean %3?</source>
        <translation>%1 darf nicht „%2“ sein: Meinten Sie %3?</translation>
    </message>
    <message>
        <source>%1 compares integers, and “%2” is not one.</source>
        <translation>%1 vergleicht ganze Zahlen, und „%2“ ist keine.</translation>
    </message>
    <message>
        <source>%1 counts thousandths of a byte.</source>
        <translation>%1 zählt Tausendstel eines Bytes.</translation>
    </message>
    <message>
        <source>%1 does not accept your credentials: %2</source>
        <translation>%1 akzeptiert Ihre Anmeldedaten nicht: %2</translation>
    </message>
    <message>
        <source>%1 does not allow this: %2</source>
        <translation>%1 erlaubt das nicht: %2</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 exists already. TAPMS would adopt it, and delete it with this tenant.</source>
        <translation>%1 existiert bereits. TAPMS würde sie übernehmen und mit diesem Mandanten löschen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 entries for %n node(s). Give one, or one for each node.</source>
        <translation>
            <numerusform>%1 hat %2 Einträge für %n Knoten. Geben Sie einen einzigen an oder einen je Knoten.</numerusform>
            <numerusform>%1 hat %2 Einträge für %n Knoten. Geben Sie einen einzigen an oder einen je Knoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n member(s).</source>
        <translation>
            <numerusform>%1 hat %n Mitglied.</numerusform>
            <numerusform>%1 hat %n Mitglieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has a maximum of %2, more than the %3 of %4.</source>
        <translation>%1 hat ein Maximum von %2, mehr als die %3 von %4.</translation>
    </message>
    <message>
        <source>%1 has an anchor for %2, but HNC does not manage one of those names, so it made no namespace.</source>
        <translation>%1 hat einen Anker für %2, aber HNC verwaltet einen dieser Namen nicht und hat daher keinen Namespace erstellt.</translation>
    </message>
    <message>
        <source>%1 has an anchor for %2, but a namespace of that name exists and is not its subnamespace.</source>
        <translation>%1 hat einen Anker für %2, aber ein Namespace dieses Namens existiert und ist nicht sein Subnamespace.</translation>
    </message>
    <message>
        <source>%1 has been applying “%2” since %3, and is at “%4”.</source>
        <translation>%1 wendet seit %3 „%2“ an und ist bei „%4“.</translation>
    </message>
    <message>
        <source>%1 has changed on disk, in the lines that you edited.</source>
        <translation>%1 hat sich auf dem Datenträger in den Zeilen geändert, die Sie bearbeitet haben.</translation>
    </message>
    <message>
        <source>%1 has gained %2 since the plan was made.</source>
        <translation>%1 hat seit dem Erstellen des Plans %2 hinzubekommen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 characters, which makes its database&apos;s name too long.</source>
        <translation>%1 hat mehr als %2 Zeichen, wodurch der Name seiner Datenbank zu lang wird.</translation>
    </message>
    <message>
        <source>%1 has no pods.</source>
        <translation>%1 enthält keine Pods.</translation>
    </message>
    <message>
        <source>%1 has no such thing: %2</source>
        <translation>%1 kennt das nicht: %2</translation>
    </message>
    <message>
        <source>%1 has no tenant “%2”.</source>
        <translation>%1 enthält keinen Mandanten „%2“.</translation>
    </message>
    <message>
        <source>%1 has no value, so Slurm takes the %2 after it as one and does not set %2.</source>
        <translation>%1 hat keinen Wert, daher nimmt Slurm das folgende %2 als Wert und setzt %2 nicht.</translation>
    </message>
    <message>
        <source>%1 has no value. Give it one, or remove it.</source>
        <translation>%1 hat keinen Wert. Geben Sie einen an, oder entfernen Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>%1 has no “tenants”.</source>
        <translation>%1 enthält kein „tenants“.</translation>
    </message>
    <message>
        <source>%1 has queues below it, so this rule never matches. Name a leaf.</source>
        <translation>Unter %1 liegen Queues, daher greift diese Regel nie. Geben Sie ein Blatt an.</translation>
    </message>
    <message>
        <source>%1 has taken this change over.</source>
        <translation>%1 hat diese Änderung übernommen.</translation>
    </message>
    <message>
        <source>%1 holds %2, which tenant %3 does not list.</source>
        <translation>%1 enthält, was Mandant %3 nicht aufführt: %2.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 enthält %2.</translation>
    </message>
    <message>
        <source>%1 holds no PEM certificate.</source>
        <translation>%1 enthält kein PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>%1 in a toleration needs Kubernetes 1.35 with a feature gate. Elsewhere, all the tenant&apos;s pods are refused.</source>
        <translation>%1 in einer Toleration erfordert Kubernetes 1.35 mit einem Feature-Gate. Andernfalls werden alle Pods des Mandanten abgelehnt.</translation>
    </message>
    <message>
        <source>%1 in namespace %2</source>
        <translation>%1 im Namespace %2</translation>
    </message>
    <message>
        <source>%1 is 0, so Slurm uses 1.</source>
        <translation>%1 ist 0, daher verwendet Slurm 1.</translation>
    </message>
    <message>
        <source>%1 is a full namespace. Tenure deletes only subnamespaces.</source>
        <translation>%1 ist ein eigenständiger Namespace. Tenure löscht nur Subnamespaces.</translation>
    </message>
    <message>
        <source>%1 is a leaf, so its child template is never used. Set “parent: true” to let rules create queues below it.</source>
        <translation>%1 ist ein Blatt, daher wird seine Kindvorlage nie verwendet. Setzen Sie „parent: true“, damit Regeln darunter Queues erstellen können.</translation>
    </message>
    <message>
        <source>%1 is a parent queue, and pods run only in leaves. Name a leaf.</source>
        <translation>%1 ist eine Eltern-Queue, und Pods laufen nur in Blättern. Geben Sie ein Blatt an.</translation>
    </message>
    <message>
        <source>%1 is a subnamespace of %2, and only a full namespace can move.</source>
        <translation>%1 ist ein Subnamespace von %2, und nur ein eigenständiger Namespace lässt sich verschieben.</translation>
    </message>
    <message>
        <source>%1 is already a leaf queue, which pods may be using.</source>
        <translation>%1 ist bereits eine Blatt-Queue, die womöglich von Pods verwendet wird.</translation>
    </message>
    <message>
        <source>%1 is already the name of a node.</source>
        <translation>%1 ist bereits der Name eines Knotens.</translation>
    </message>
    <message>
        <source>%1 is also set at %2. Slurm uses this later value.</source>
        <translation>%1 ist auch in %2 gesetzt. Slurm verwendet diesen späteren Wert.</translation>
    </message>
    <message>
        <source>%1 is being deleted.</source>
        <translation>%1 wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>%1 is being deleted. Wait until it has gone.</source>
        <translation>%1 wird gerade gelöscht. Warten Sie, bis das abgeschlossen ist.</translation>
    </message>
    <message>
        <source>%1 is defined twice.</source>
        <translation>%1 ist zweimal definiert.</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>%1 wird gelöscht.</translation>
    </message>
    <message>
        <source>%1 is empty, so YuniKorn uses its built-in queues: one for each namespace, open to all.</source>
        <translation>%1 ist leer, daher verwendet YuniKorn seine eingebauten Queues: eine je Namespace, offen für alle.</translation>
    </message>
    <message>
        <source>%1 is gone, and only a tenant can make it again.</source>
        <translation>%1 existiert nicht mehr, und nur ein Mandant kann sie neu anlegen.</translation>
    </message>
    <message>
        <source>%1 is guaranteed %2, more than its maximum of %3.</source>
        <translation>Für %1 sind %2 garantiert, mehr als das eigene Maximum von %3.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 überschreitet die Höchstgröße von %2.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is neither beside this program nor on PATH.</source>
        <translation>%1 liegt weder neben diesem Programm noch im PATH.</translation>
    </message>
    <message>
        <source>%1 is no subnamespace of %2.</source>
        <translation>%1 ist kein Subnamespace von %2.</translation>
    </message>
    <message>
        <source>%1 is not JSON with an access_token.</source>
        <translation>%1 ist kein JSON mit einem access_token.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text.</source>
        <translation>%1 ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>%1 is not a key of %2.</source>
        <translation>%1 ist kein Schlüssel von %2.</translation>
    </message>
    <message>
        <source>%1 is not a key of a %2 line.</source>
        <translation>%1 ist kein Schlüssel einer %2-Zeile.</translation>
    </message>
    <message>
        <source>%1 is not a key that Tenure knows, but Slurm %2 is newer than its table.</source>
        <translation>Tenure kennt den Schlüssel %1 nicht, aber Slurm %2 ist neuer als seine Tabelle.</translation>
    </message>
    <message>
        <source>%1 is not an IP address.</source>
        <translation>%1 ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>%1 is not working: %2</source>
        <translation>%1 funktioniert nicht: %2</translation>
    </message>
    <message>
        <source>%1 is obsolete in Slurm %2. Remove it.</source>
        <translation>%1 ist in Slurm %2 veraltet. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1 is outside the ConfigMap, so it cannot be checked. slurmctld stops if its pod lacks it.</source>
        <translation>%1 liegt außerhalb der ConfigMap und lässt sich daher nicht prüfen. slurmctld bricht ab, wenn die Datei in seinem Pod fehlt.</translation>
    </message>
    <message>
        <source>%1 is removed from the draft. Deploying that deletes its namespace.</source>
        <translation>%1 ist aus dem Entwurf entfernt. Das Ausrollen löscht seinen Namespace.</translation>
    </message>
    <message>
        <source>%1 lacks %2, which tenant %3 lists.</source>
        <translation>In %1 fehlt, was Mandant %3 aufführt: %2.</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation>In %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>%1 manages ClusterRole %2, so this cluster seems to have the chart. Consider saving the file for the chart instead.</source>
        <translation>%1 verwaltet die ClusterRole %2, dieser Cluster scheint also das Chart zu haben. Speichern Sie die Datei besser für das Chart.</translation>
    </message>
    <message>
        <source>%1 matches, and creates %2.</source>
        <translation>%1 greift und erstellt %2.</translation>
    </message>
    <message>
        <source>%1 matches: %2.</source>
        <translation>%1 greift: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may run %n application(s) and use %2.</source>
        <translation>
            <numerusform>%1 darf %n Anwendung ausführen und %2 nutzen.</numerusform>
            <numerusform>%1 darf %n Anwendungen ausführen und %2 nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may run %n application(s).</source>
        <translation>
            <numerusform>%1 darf %n Anwendung ausführen.</numerusform>
            <numerusform>%1 darf %n Anwendungen ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may use %2.</source>
        <translation>%1 darf %2 nutzen.</translation>
    </message>
    <message>
        <source>%1 must be a list; write [] for an empty one.</source>
        <translation>%1 muss eine Liste sein; schreiben Sie [] für eine leere.</translation>
    </message>
    <message>
        <source>%1 must be a mapping.</source>
        <translation>%1 muss ein Mapping sein.</translation>
    </message>
    <message>
        <source>%1 must be text; quote a number, yes or no.</source>
        <translation>%1 muss Text sein; setzen Sie eine Zahl, yes oder no in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must have a line to itself, but %2 follows it.</source>
        <translation>%1 muss allein in einer Zeile stehen, aber darauf folgt %2.</translation>
    </message>
    <message>
        <source>%1 must set maxapplications, to %2 at most, because %3 sets it.</source>
        <translation>%1 muss maxapplications setzen, auf höchstens %2, weil %3 es setzt.</translation>
    </message>
    <message>
        <source>%1 names %2, which no NodeName line defines.</source>
        <translation>%1 nennt %2, was keine NodeName-Zeile definiert.</translation>
    </message>
    <message>
        <source>%1 names %2, which no NodeName line defines: did you mean %3?</source>
        <translation>%1 nennt %2, was keine NodeName-Zeile definiert: Meinten Sie %3?</translation>
    </message>
    <message>
        <source>%1 needs at least one value.</source>
        <translation>%1 braucht mindestens einen Wert.</translation>
    </message>
    <message>
        <source>%1 needs one of CR_CPU, CR_Core and CR_Socket.</source>
        <translation>%1 braucht eines von CR_CPU, CR_Core und CR_Socket.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 overlaps %3. Each of these tenants could take the other&apos;s traffic.</source>
        <translation>%1 von %2 überschneidet sich mit %3. Jeder dieser Mandanten könnte den Datenverkehr des anderen an sich ziehen.</translation>
    </message>
    <message>
        <source>%1 on %2, time left %3</source>
        <translation>%1 auf %2, Restzeit %3</translation>
    </message>
    <message>
        <source>%1 passes: %2 does not exist, and the rule may not create it.</source>
        <translation>%1 greift nicht: %2 existiert nicht, und die Regel darf die Queue nicht erstellen.</translation>
    </message>
    <message>
        <source>%1 passes: %2 is a parent queue, and pods run only in leaves.</source>
        <translation>%1 greift nicht: %2 ist eine Eltern-Queue, und Pods laufen nur in Blättern.</translation>
    </message>
    <message>
        <source>%1 passes: its filter denies %2.</source>
        <translation>%1 greift nicht: Ihr Filter schließt %2 aus.</translation>
    </message>
    <message>
        <source>%1 passes: its filter does not allow %2.</source>
        <translation>%1 greift nicht: Ihr Filter lässt %2 nicht zu.</translation>
    </message>
    <message>
        <source>%1 passes: no ACL on %2 or above it admits %3.</source>
        <translation>%1 greift nicht: Keine ACL auf %2 oder darüber lässt %3 zu.</translation>
    </message>
    <message>
        <source>%1 passes: the pod has no tag %2.</source>
        <translation>%1 greift nicht: Der Pod hat kein Tag %2.</translation>
    </message>
    <message>
        <source>%1 passes: the pod names no queue.</source>
        <translation>%1 greift nicht: Der Pod nennt keine Queue.</translation>
    </message>
    <message>
        <source>%1 refused the request: %2</source>
        <translation>%1 hat die Anfrage abgelehnt: %2</translation>
    </message>
    <message>
        <source>%1 rejects the pod: %2 cannot be created below the leaf %3.</source>
        <translation>%1 weist den Pod ab: %2 lässt sich nicht unter dem Blatt %3 erstellen.</translation>
    </message>
    <message>
        <source>%1 rejects the pod: %2 is not below root.</source>
        <translation>%1 weist den Pod ab: %2 liegt nicht unter root.</translation>
    </message>
    <message>
        <source>%1 rejects the pod: its parent rule yields %2, which is a leaf.</source>
        <translation>%1 weist den Pod ab: Ihre Elternregel ergibt %2, und das ist ein Blatt.</translation>
    </message>
    <message>
        <source>%1 rejects the pod: “%2” cannot name a queue.</source>
        <translation>%1 weist den Pod ab: „%2“ taugt nicht als Name einer Queue.</translation>
    </message>
    <message>
        <source>%1 still holds %2, though no tenant lists them. Repair that first.</source>
        <translation>%1 enthält noch %2, obwohl kein Mandant sie aufführt. Reparieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>%1 still holds %2.</source>
        <translation>%1 enthält noch %2.</translation>
    </message>
    <message>
        <source>%1 still holds %2. Delete or move what it holds, or allow cascading deletion.</source>
        <translation>%1 enthält noch %2. Löschen oder verschieben Sie den Inhalt, oder erlauben Sie kaskadierendes Löschen.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 erwartet %2.</translation>
    </message>
    <message>
        <source>%1 takes exactly one value here.</source>
        <translation>%1 erwartet hier genau einen Wert.</translation>
    </message>
    <message>
        <source>%1 takes no values.</source>
        <translation>%1 erwartet keine Werte.</translation>
    </message>
    <message>
        <source>%1 takes only one of %2.</source>
        <translation>%1 erlaubt nur eines von %2.</translation>
    </message>
    <message>
        <source>%1 under %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 was changed by someone else after the plan was made.</source>
        <translation>%1 wurde nach dem Erstellen des Plans von jemand anderem geändert.</translation>
    </message>
    <message>
        <source>%1 was drained for a fault, which no Slurm cluster records any more: %2</source>
        <translation>%1 stand wegen eines Defekts auf Drain, den kein Slurm-Cluster mehr verzeichnet: %2</translation>
    </message>
    <message>
        <source>%1 was made for a tenant that no longer uses it.</source>
        <translation>%1 wurde für einen Mandanten erstellt, der sie nicht mehr verwendet.</translation>
    </message>
    <message>
        <source>%1, disabled</source>
        <translation>%1, deaktiviert</translation>
    </message>
    <message>
        <source>%1, node names</source>
        <translation>%1, Knotennamen</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>%1/%2 is held in %3. %4</source>
        <translation>%1/%2 wird in %3 zurückgehalten. %4</translation>
    </message>
    <message>
        <source>%1/%2 is rejected. %3</source>
        <translation>%1/%2 wird abgewiesen. %3</translation>
    </message>
    <message>
        <source>%1/%2 ready</source>
        <translation>%1/%2 bereit</translation>
    </message>
    <message>
        <source>%1/%2 runs in %3</source>
        <translation>%1/%2 läuft in %3</translation>
    </message>
    <message>
        <source>%1: %2 on the cluster, %3 in the file.</source>
        <translation>%1: %2 im Cluster, %3 in der Datei.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: add a condition</source>
        <translation>%1: Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>%1: allowed</source>
        <translation>%1: erlaubt</translation>
    </message>
    <message>
        <source>%1: did you mean %2?</source>
        <translation>%1: Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1: does not match the affinity</source>
        <translation>%1: passt nicht zur Affinität</translation>
    </message>
    <message>
        <source>%1: has the taint %2=%3:%4</source>
        <translation>%1: hat den Taint %2=%3:%4</translation>
    </message>
    <message>
        <source>%1: label of condition %2</source>
        <translation>%1: Label der Bedingung %2</translation>
    </message>
    <message>
        <source>%1: operator of condition %2</source>
        <translation>%1: Operator der Bedingung %2</translation>
    </message>
    <message>
        <source>%1: pod labels</source>
        <translation>%1: Pod-Labels</translation>
    </message>
    <message>
        <source>%1: remove condition %2</source>
        <translation>%1: Bedingung %2 entfernen</translation>
    </message>
    <message>
        <source>%1: topology key</source>
        <translation>%1: Topologieschlüssel</translation>
    </message>
    <message>
        <source>%1: values of condition %2</source>
        <translation>%1: Werte der Bedingung %2</translation>
    </message>
    <message>
        <source>%1: weight</source>
        <translation>%1: Gewicht</translation>
    </message>
    <message>
        <source>%1=%2: %3</source>
        <translation>%1=%2: %3</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln node(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Knoten</numerusform>
            <numerusform>%L1 von %Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message numerus="yes">
        <source>%Ln Slurm cluster(s)</source>
        <translation>
            <numerusform>%Ln Slurm-Cluster</numerusform>
            <numerusform>%Ln Slurm-Cluster</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln accelerator(s)</source>
        <translation>
            <numerusform>%Ln Beschleuniger</numerusform>
            <numerusform>%Ln Beschleuniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln Kern</numerusform>
            <numerusform>%Ln Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in %1</source>
        <translation>
            <numerusform>%Ln bei %1</numerusform>
            <numerusform>%Ln bei %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in no tenant</source>
        <translation>
            <numerusform>%Ln bei keinem Mandanten</numerusform>
            <numerusform>%Ln bei keinem Mandanten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln Knoten</numerusform>
            <numerusform>%Ln Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln others</source>
        <translation>
            <numerusform>%Ln weiterer</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translation>
            <numerusform>%Ln ausgewählt</numerusform>
            <numerusform>%Ln ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tenant(s)</source>
        <translation>
            <numerusform>%Ln Mandant</numerusform>
            <numerusform>%Ln Mandanten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n copied object(s) will stay, and no longer follow the source. The mode Remove deletes them instead.</source>
        <translation>
            <numerusform>%n kopiertes Objekt bleibt bestehen und folgt der Quelle nicht mehr. Der Modus Remove löscht es stattdessen.</numerusform>
            <numerusform>%n kopierte Objekte bleiben bestehen und folgen der Quelle nicht mehr. Der Modus Remove löscht sie stattdessen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n Kern</numerusform>
            <numerusform>%n Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) not shown.</source>
        <translation>
            <numerusform>%n weiteres Problem wird nicht angezeigt.</numerusform>
            <numerusform>%n weitere Probleme werden nicht angezeigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n namespace(s): %1</source>
        <translation>
            <numerusform>%n Namespace: %1</numerusform>
            <numerusform>%n Namespaces: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) would be drained, shut down and moved from %1.</source>
        <translation>
            <numerusform>%n Knoten würde auf Drain gesetzt, heruntergefahren und von %1 abgezogen.</numerusform>
            <numerusform>%n Knoten würden auf Drain gesetzt, heruntergefahren und von %1 abgezogen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s). Nothing has been changed yet.</source>
        <translation>
            <numerusform>%n Schritt. Noch wurde nichts geändert.</numerusform>
            <numerusform>%n Schritte. Noch wurde nichts geändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tenant(s)</source>
        <translation>
            <numerusform>%n Mandant</numerusform>
            <numerusform>%n Mandanten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tenant(s) may use %1: %2.</source>
        <translation>
            <numerusform>%n Mandant darf %1 verwenden: %2.</numerusform>
            <numerusform>%n Mandanten dürfen %1 verwenden: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n toleration(s)</source>
        <translation>
            <numerusform>%n Toleration</numerusform>
            <numerusform>%n Tolerations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n would be held</source>
        <translation>
            <numerusform>%n würde zurückgehalten</numerusform>
            <numerusform>%n würden zurückgehalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n would be placed differently</source>
        <translation>
            <numerusform>%n würde anders platziert</numerusform>
            <numerusform>%n würden anders platziert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n would be rejected</source>
        <translation>
            <numerusform>%n würde abgewiesen</numerusform>
            <numerusform>%n würden abgewiesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n would no longer be held back</source>
        <translation>
            <numerusform>%n würde nicht mehr zurückgehalten</numerusform>
            <numerusform>%n würden nicht mehr zurückgehalten</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About Tenure</source>
        <translation>Über &amp;Tenure</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>A&amp;ktionen</translation>
    </message>
    <message>
        <source>&amp;Add Tenant…</source>
        <translation>Mandant &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>&amp;Assign To</source>
        <translation>&amp;Zuweisen an</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Connect</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy Xnames</source>
        <translation>&amp;Xnames kopieren</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Delete Queue</source>
        <translation>Queue &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete Slurm Cluster</source>
        <translation>Slurm-Cluster &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete Subnamespace</source>
        <translation>Subnamespace &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Delete Tenant</source>
        <translation>Mandant &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Diagnostics…</source>
        <translation>&amp;Diagnose…</translation>
    </message>
    <message>
        <source>&amp;Discard All Changes…</source>
        <translation>Alle Änderungen &amp;verwerfen…</translation>
    </message>
    <message>
        <source>&amp;Discard Edits to This File</source>
        <translation>Bearbeitungen dieser Datei &amp;verwerfen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Edit Tenant</source>
        <translation>Mandant bea&amp;rbeiten</translation>
    </message>
    <message>
        <source>&amp;End running jobs instead of waiting for them</source>
        <translation>Laufende Jobs &amp;beenden, statt auf sie zu warten</translation>
    </message>
    <message>
        <source>&amp;Export Table as CSV…</source>
        <translation>Tabelle als CSV e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Su&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Voll&amp;bild</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import Manifests…</source>
        <translation>Manifeste &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Landlord Values…</source>
        <translation>&amp;Landlord-Values…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Move Under…</source>
        <translation>&amp;Verschieben unter…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;New Landlord Values…</source>
        <translation>Neue Landlord-&amp;Values…</translation>
    </message>
    <message>
        <source>&amp;New Queue</source>
        <translation>&amp;Neue Queue</translation>
    </message>
    <message>
        <source>&amp;New Slurm Cluster…</source>
        <translation>&amp;Neuer Slurm-Cluster…</translation>
    </message>
    <message>
        <source>&amp;New Subnamespace…</source>
        <translation>&amp;Neuer Subnamespace…</translation>
    </message>
    <message>
        <source>&amp;New Tenant…</source>
        <translation>&amp;Neuer Mandant…</translation>
    </message>
    <message>
        <source>&amp;Open Queues File…</source>
        <translation>Queue-Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Open Values File…</source>
        <translation>Values-Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Paste as Selection</source>
        <translation>Als Auswahl &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo Edit of %1</source>
        <translation>&amp;Wiederholen: Bearbeitung von %1</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>Neu &amp;generieren</translation>
    </message>
    <message>
        <source>&amp;Rename Tenant…</source>
        <translation>Mandant &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Review Changes…</source>
        <translation>Änderungen &amp;prüfen…</translation>
    </message>
    <message>
        <source>&amp;Save and Connect</source>
        <translation>Speichern und &amp;verbinden</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Slurm Cluster…</source>
        <translation>&amp;Slurm-Cluster…</translation>
    </message>
    <message>
        <source>&amp;Slurm File…</source>
        <translation>&amp;Slurm-Datei…</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Tenant…</source>
        <translation>&amp;Mandant…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo Edit of %1</source>
        <translation>&amp;Rückgängig: Bearbeitung von %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;YuniKorn Queues…</source>
        <translation>&amp;YuniKorn-Queues…</translation>
    </message>
    <message>
        <source>--direct-edits takes carry or overwrite.</source>
        <translation>--direct-edits erwartet carry oder overwrite.</translation>
    </message>
    <message>
        <source>--release takes a release of Slurm, such as 23.11.</source>
        <translation>--release erwartet eine Slurm-Version, etwa 23.11.</translation>
    </message>
    <message>
        <source>--timeout takes a whole number of seconds, from 1.</source>
        <translation>--timeout erwartet eine ganze Zahl von Sekunden, ab 1.</translation>
    </message>
    <message>
        <source>/etc/slurm holds them.</source>
        <translation>/etc/slurm enthält sie.</translation>
    </message>
    <message>
        <source>1 pod</source>
        <translation>1 Pod</translation>
    </message>
    <message>
        <source>1 to 100</source>
        <translation>1 bis 100</translation>
    </message>
    <message>
        <source>A # begins a comment even inside quotes. Write \# instead.</source>
        <translation>Ein # beginnt auch innerhalb von Anführungszeichen einen Kommentar. Schreiben Sie stattdessen \#.</translation>
    </message>
    <message>
        <source>A ConfigMap holds 1 MiB at most, and this is more. Remove some queues.</source>
        <translation>Eine ConfigMap fasst höchstens 1 MiB, und dies ist mehr. Entfernen Sie einige Queues.</translation>
    </message>
    <message>
        <source>A Keycloak name and password</source>
        <translation>Keycloak-Name und Passwort</translation>
    </message>
    <message>
        <source>A QOS whose limits apply to all its jobs.</source>
        <translation>Eine QOS, deren Limits für alle ihre Jobs gelten.</translation>
    </message>
    <message>
        <source>A Slurm cluster&apos;s name has lower-case letters, digits and hyphens, and is not “primary”.</source>
        <translation>Der Name eines Slurm-Clusters besteht aus Kleinbuchstaben, Ziffern und Bindestrichen und lautet nicht „primary“.</translation>
    </message>
    <message>
        <source>A Slurm file cannot be named “%1”.</source>
        <translation>Eine Slurm-Datei kann nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>A SlurmCluster cannot be renamed or moved. Create another.</source>
        <translation>Ein SlurmCluster lässt sich weder umbenennen noch verschieben. Erstellen Sie einen neuen.</translation>
    </message>
    <message>
        <source>A SlurmCluster needs an apiVersion of %1, a metadata.name and a spec.</source>
        <translation>Ein SlurmCluster braucht eine apiVersion von %1, einen metadata.name und eine spec.</translation>
    </message>
    <message>
        <source>A bar shows the use of the maximum. Its mark is the guarantee.</source>
        <translation>Ein Balken zeigt die Auslastung des Maximums. Seine Marke ist die Garantie.</translation>
    </message>
    <message>
        <source>A bare queues.yaml has no place for %1.</source>
        <translation>In einer bloßen queues.yaml ist kein Platz für %1.</translation>
    </message>
    <message>
        <source>A blank ends the list of %1. Remove it.</source>
        <translation>Ein Leerzeichen beendet die Liste von %1. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>A bracket in the list of nodes is not closed.</source>
        <translation>In der Knotenliste ist eine Klammer nicht geschlossen.</translation>
    </message>
    <message>
        <source>A change is being applied. Leaving now stops it half-way.</source>
        <translation>Eine Änderung wird gerade angewendet. Wenn Sie jetzt gehen, bleibt sie auf halbem Weg stehen.</translation>
    </message>
    <message>
        <source>A chart may take 0 without quotes for no quota at all.</source>
        <translation>Ein Chart wertet 0 ohne Anführungszeichen womöglich als gar kein Kontingent.</translation>
    </message>
    <message>
        <source>A console for sharing one machine among tenants.</source>
        <translation>Eine Konsole, um eine Maschine unter Mandanten aufzuteilen.</translation>
    </message>
    <message numerus="yes">
        <source>A copy goes to the %n namespace(s) lit in the tree.</source>
        <translation>
            <numerusform>Eine Kopie geht an den %n im Baum hervorgehobenen Namespace.</numerusform>
            <numerusform>Eine Kopie geht an die %n im Baum hervorgehobenen Namespaces.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deny filter with no users or groups denies everyone, so this rule never matches.</source>
        <translation>Ein deny-Filter ohne Benutzer oder Gruppen schließt alle aus, daher greift diese Regel nie.</translation>
    </message>
    <message>
        <source>A dry run, so that a refusal comes before anything is disturbed.</source>
        <translation>Ein Probelauf, damit eine Ablehnung kommt, bevor etwas angetastet wird.</translation>
    </message>
    <message>
        <source>A file has no pods</source>
        <translation>Eine Datei hat keine Pods</translation>
    </message>
    <message>
        <source>A file of a ConfigMap has only letters, digits, dots, hyphens and underscores in its name.</source>
        <translation>Der Name einer Datei in einer ConfigMap besteht nur aus Buchstaben, Ziffern, Punkten, Bindestrichen und Unterstrichen.</translation>
    </message>
    <message>
        <source>A file of manifests, or - for standard input. May be repeated.</source>
        <translation>Eine Datei mit Manifesten oder - für die Standardeingabe. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A filter&apos;s type is allow or deny, not “%1”.</source>
        <translation>Der Typ eines Filters ist allow oder deny, nicht „%1“.</translation>
    </message>
    <message>
        <source>A hook&apos;s events are CREATE, UPDATE and DELETE, not %1.</source>
        <translation>Die Ereignisse eines Hooks sind CREATE, UPDATE und DELETE, nicht %1.</translation>
    </message>
    <message>
        <source>A limit by name replaces this one for %1.</source>
        <translation>Für %1 tritt ein namentliches Limit an die Stelle von diesem.</translation>
    </message>
    <message>
        <source>A limit cannot name “%1”. Names begin with a letter or _, and hold letters, digits and _ : . - (a user&apos;s also %2).</source>
        <translation>Ein Limit darf „%1“ nicht nennen. Namen beginnen mit einem Buchstaben oder _ und enthalten Buchstaben, Ziffern und _ : . - (Benutzernamen auch %2).</translation>
    </message>
    <message>
        <source>A limit&apos;s maxresources needs one amount above zero.</source>
        <translation>maxresources eines Limits braucht eine Menge über null.</translation>
    </message>
    <message>
        <source>A local folder on each node for job scripts and state.</source>
        <translation>Ein lokaler Ordner auf jedem Knoten für Jobskripte und Zustand.</translation>
    </message>
    <message>
        <source>A name has at most 63 lower-case letters, digits and hyphens, and no hyphen at either end.</source>
        <translation>Ein Name besteht aus höchstens 63 Kleinbuchstaben, Ziffern und Bindestrichen, ohne Bindestrich am Anfang oder Ende.</translation>
    </message>
    <message>
        <source>A name such as %1, then Enter</source>
        <translation>Ein Name wie %1, dann Eingabetaste</translation>
    </message>
    <message>
        <source>A namespace %1 exists already. Choose another name, or delete it first.</source>
        <translation>Ein Namespace %1 existiert bereits. Wählen Sie einen anderen Namen, oder löschen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>A node cannot be named ALL.</source>
        <translation>Ein Knoten darf nicht ALL heißen.</translation>
    </message>
    <message>
        <source>A node keeps its old owner&apos;s image and keys until it is shut down.</source>
        <translation>Ein Knoten behält Image und Schlüssel seines bisherigen Besitzers, bis er heruntergefahren wird.</translation>
    </message>
    <message>
        <source>A parent of rule %1 (%2)</source>
        <translation>Eine Elternregel von Regel %1 (%2)</translation>
    </message>
    <message>
        <source>A placement rule created it.</source>
        <translation>Eine Platzierungsregel hat sie erstellt.</translation>
    </message>
    <message>
        <source>A placement rule created this queue. It takes its settings from the child template of the nearest queue above it that has one.</source>
        <translation>Eine Platzierungsregel hat diese Queue erstellt. Ihre Einstellungen stammen aus der Kindvorlage der nächsten Queue darüber, die eine hat.</translation>
    </message>
    <message>
        <source>A program that runs as root on each of a job&apos;s nodes before it starts.</source>
        <translation>Ein Programm, das vor dem Start eines Jobs auf jedem seiner Knoten als root läuft.</translation>
    </message>
    <message>
        <source>A program that runs as root on each of a job&apos;s nodes when it ends.</source>
        <translation>Ein Programm, das am Ende eines Jobs auf jedem seiner Knoten als root läuft.</translation>
    </message>
    <message>
        <source>A program that runs as the user after each task.</source>
        <translation>Ein Programm, das nach jedem Task als der Benutzer läuft.</translation>
    </message>
    <message>
        <source>A program that runs as the user before each task, and may set its environment.</source>
        <translation>Ein Programm, das vor jedem Task als der Benutzer läuft und dessen Umgebung setzen kann.</translation>
    </message>
    <message>
        <source>A program that runs on the controller before a job starts.</source>
        <translation>Ein Programm, das vor dem Start eines Jobs auf dem Controller läuft.</translation>
    </message>
    <message>
        <source>A program that runs on the controller when a job ends.</source>
        <translation>Ein Programm, das am Ende eines Jobs auf dem Controller läuft.</translation>
    </message>
    <message>
        <source>A program that tests each node from time to time.</source>
        <translation>Ein Programm, das jeden Knoten von Zeit zu Zeit testet.</translation>
    </message>
    <message>
        <source>A provided rule cannot tell this label from a pod&apos;s own choice.</source>
        <translation>Eine provided-Regel kann dieses Label nicht von der eigenen Wahl eines Pods unterscheiden.</translation>
    </message>
    <message>
        <source>A queue&apos;s name has 1 to 64 letters, digits or any of %1.</source>
        <translation>Der Name einer Queue besteht aus 1 bis 64 Buchstaben, Ziffern oder Zeichen aus %1.</translation>
    </message>
    <message>
        <source>A quota cannot be negative.</source>
        <translation>Ein Kontingent darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A range has a stray character, so Slurm reads %1.</source>
        <translation>Ein Bereich enthält ein überzähliges Zeichen, daher liest Slurm %1.</translation>
    </message>
    <message>
        <source>A required node affinity needs at least one term.</source>
        <translation>Eine erforderliche Knotenaffinität braucht mindestens einen Term.</translation>
    </message>
    <message>
        <source>A second YAML document begins here. Releases of Helm differ on whether they read it, so join the two.</source>
        <translation>Hier beginnt ein zweites YAML-Dokument. Ob Helm es liest, hängt von der Version ab; führen Sie daher beide zusammen.</translation>
    </message>
    <message>
        <source>A single value is expected here, in “%1”, not a list or a mapping.</source>
        <translation>Hier, in „%1“, wird ein einzelner Wert erwartet, keine Liste und kein Mapping.</translation>
    </message>
    <message>
        <source>A template&apos;s placeholder has not been filled in, and Slurm cannot read it.</source>
        <translation>Ein Platzhalter einer Vorlage wurde nicht ausgefüllt, und Slurm kann ihn nicht lesen.</translation>
    </message>
    <message>
        <source>A tenant has namespaces and nodes of its own.</source>
        <translation>Ein Mandant hat eigene Namespaces und Knoten.</translation>
    </message>
    <message>
        <source>A tenant with compute nodes can have one of its own.</source>
        <translation>Ein Mandant mit Rechenknoten kann einen eigenen haben.</translation>
    </message>
    <message>
        <source>A term without conditions matches no node.</source>
        <translation>Ein Term ohne Bedingungen passt auf keinen Knoten.</translation>
    </message>
    <message>
        <source>A toleration with Exists takes no value.</source>
        <translation>Eine Toleration mit Exists hat keinen Wert.</translation>
    </message>
    <message>
        <source>A toleration without a key needs the operator Exists, and then tolerates every taint.</source>
        <translation>Eine Toleration ohne Schlüssel braucht den Operator Exists und toleriert dann jeden Taint.</translation>
    </message>
    <message>
        <source>A user</source>
        <translation>Ein Benutzer</translation>
    </message>
    <message>
        <source>A user has both a token and a username or password.</source>
        <translation>Ein Benutzer hat sowohl ein Token als auch einen Benutzernamen oder ein Passwort.</translation>
    </message>
    <message>
        <source>A user has both exec and auth-provider.</source>
        <translation>Ein Benutzer hat sowohl exec als auch auth-provider.</translation>
    </message>
    <message>
        <source>A user&apos;s exec has no command.</source>
        <translation>Dem exec eines Benutzers fehlt command.</translation>
    </message>
    <message>
        <source>A user&apos;s exec needs the apiVersion %1 or %2.</source>
        <translation>Das exec eines Benutzers braucht die apiVersion %1 oder %2.</translation>
    </message>
    <message>
        <source>A user&apos;s exec needs the interactiveMode Never, IfAvailable or Always.</source>
        <translation>Das exec eines Benutzers braucht den interactiveMode Never, IfAvailable oder Always.</translation>
    </message>
    <message>
        <source>A values file must be a mapping, with the key “tenants”.</source>
        <translation>Eine Values-Datei muss ein Mapping mit dem Schlüssel „tenants“ sein.</translation>
    </message>
    <message>
        <source>A weight is from 1 to 100.</source>
        <translation>Ein Gewicht liegt zwischen 1 und 100.</translation>
    </message>
    <message>
        <source>A wildcard also allows the name itself, and any depth below it.</source>
        <translation>Eine Wildcard erlaubt auch den Namen selbst und jede Tiefe darunter.</translation>
    </message>
    <message>
        <source>A&amp;pply Directly…</source>
        <translation>Direkt &amp;anwenden…</translation>
    </message>
    <message>
        <source>ALLOWED BY</source>
        <translation>ERLAUBT DURCH</translation>
    </message>
    <message>
        <source>ARCH</source>
        <translation>ARCH</translation>
    </message>
    <message>
        <source>About Tenure</source>
        <translation>Über Tenure</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Accept a plan that destroys data, ends jobs or powers nodes off.</source>
        <translation>Lässt einen Plan zu, der Daten vernichtet, Jobs beendet oder Knoten ausschaltet.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Accounting daemon</source>
        <translation>Accounting-Daemon</translation>
    </message>
    <message>
        <source>Accounting database</source>
        <translation>Accounting-Datenbank</translation>
    </message>
    <message>
        <source>Accounts that may not use it.</source>
        <translation>Accounts, die sie nicht nutzen dürfen.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln Node(s)</source>
        <translation>
            <numerusform>%Ln Knoten hinzufügen</numerusform>
            <numerusform>%Ln Knoten hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add &amp;Limit</source>
        <translation>Limit h&amp;inzufügen</translation>
    </message>
    <message>
        <source>Add --allow-loss to accept that.</source>
        <translation>Geben Sie --allow-loss an, um das in Kauf zu nehmen.</translation>
    </message>
    <message>
        <source>Add --yes to skip the question.</source>
        <translation>Geben Sie --yes an, um die Frage zu überspringen.</translation>
    </message>
    <message>
        <source>Add Child</source>
        <translation>Kind hinzufügen</translation>
    </message>
    <message>
        <source>Add Child Namespace…</source>
        <translation>Kind-Namespace hinzufügen…</translation>
    </message>
    <message>
        <source>Add Domain</source>
        <translation>Domain hinzufügen</translation>
    </message>
    <message>
        <source>Add File from Disk</source>
        <translation>Datei vom Datenträger hinzufügen</translation>
    </message>
    <message>
        <source>Add File from Disk…</source>
        <translation>Datei vom Datenträger hinzufügen…</translation>
    </message>
    <message>
        <source>Add Group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Add Hook</source>
        <translation>Hook hinzufügen</translation>
    </message>
    <message>
        <source>Add Nodes</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Add Parent Rule</source>
        <translation>Elternregel hinzufügen</translation>
    </message>
    <message>
        <source>Add Quotes</source>
        <translation>Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>Add Toleration</source>
        <translation>Toleration hinzufügen</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>Typ hinzufügen</translation>
    </message>
    <message>
        <source>Add Type…</source>
        <translation>Typ hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Tenant</source>
        <translation>Mandant hinzufügen</translation>
    </message>
    <message>
        <source>Add a tenant</source>
        <translation>Einen Mandanten hinzufügen</translation>
    </message>
    <message>
        <source>Add file</source>
        <translation>Datei hinzufügen</translation>
    </message>
    <message>
        <source>Add it first.</source>
        <translation>Fügen Sie sie zuerst hinzu.</translation>
    </message>
    <message>
        <source>Add the First…</source>
        <translation>Den ersten hinzufügen…</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add to Draft</source>
        <translation>Zum Entwurf hinzufügen</translation>
    </message>
    <message>
        <source>Add “group:”</source>
        <translation>„group:“ ergänzen</translation>
    </message>
    <message>
        <source>Admin ACL</source>
        <translation>Admin-ACL</translation>
    </message>
    <message>
        <source>Administrators&apos; role</source>
        <translation>Rolle der Administratoren</translation>
    </message>
    <message>
        <source>Admission</source>
        <translation>Admission</translation>
    </message>
    <message>
        <source>Admits %1, and the members of %2.</source>
        <translation>Lässt %1 und die Mitglieder von %2 zu.</translation>
    </message>
    <message>
        <source>Admits %1.</source>
        <translation>Lässt %1 zu.</translation>
    </message>
    <message>
        <source>Admits everyone.</source>
        <translation>Lässt alle zu.</translation>
    </message>
    <message>
        <source>Admits nobody beyond those whom a queue above admits.</source>
        <translation>Lässt niemanden zu außer denen, die eine Queue darüber zulässt.</translation>
    </message>
    <message>
        <source>Admits the members of %1.</source>
        <translation>Lässt die Mitglieder von %1 zu.</translation>
    </message>
    <message>
        <source>Affinity</source>
        <translation>Affinität</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All but %1</source>
        <translation>Alle außer %1</translation>
    </message>
    <message numerus="yes">
        <source>All members share one allowance: together, %1 may run %n application(s) and use %2.</source>
        <translation>
            <numerusform>Alle Mitglieder teilen sich ein Kontingent: %1 darf insgesamt %n Anwendung ausführen und %2 nutzen.</numerusform>
            <numerusform>Alle Mitglieder teilen sich ein Kontingent: %1 darf insgesamt %n Anwendungen ausführen und %2 nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All members share one allowance: together, %1 may run %n application(s).</source>
        <translation>
            <numerusform>Alle Mitglieder teilen sich ein Kontingent: %1 darf insgesamt %n Anwendung ausführen.</numerusform>
            <numerusform>Alle Mitglieder teilen sich ein Kontingent: %1 darf insgesamt %n Anwendungen ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All members share one allowance: together, %1 may use %2.</source>
        <translation>Alle Mitglieder teilen sich ein Kontingent: %1 darf insgesamt %2 nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>All members share their group&apos;s allowance: each of %1 may run %n application(s) and use %2.</source>
        <translation>
            <numerusform>Alle Mitglieder teilen sich das Kontingent ihrer Gruppe: %1 dürfen je %n Anwendung ausführen und %2 nutzen.</numerusform>
            <numerusform>Alle Mitglieder teilen sich das Kontingent ihrer Gruppe: %1 dürfen je %n Anwendungen ausführen und %2 nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All members share their group&apos;s allowance: each of %1 may run %n application(s).</source>
        <translation>
            <numerusform>Alle Mitglieder teilen sich das Kontingent ihrer Gruppe: %1 dürfen je %n Anwendung ausführen.</numerusform>
            <numerusform>Alle Mitglieder teilen sich das Kontingent ihrer Gruppe: %1 dürfen je %n Anwendungen ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All members share their group&apos;s allowance: each of %1 may use %2.</source>
        <translation>Alle Mitglieder teilen sich das Kontingent ihrer Gruppe: %1 dürfen je %2 nutzen.</translation>
    </message>
    <message>
        <source>All pods go to the partition named default. There is none, so YuniKorn runs nothing.</source>
        <translation>Alle Pods kommen in die Partition namens default. Es gibt keine, daher führt YuniKorn nichts aus.</translation>
    </message>
    <message>
        <source>Allow &amp;Cascading Deletion</source>
        <translation>&amp;Kaskadierendes Löschen erlauben</translation>
    </message>
    <message>
        <source>Allow Cascading Deletion</source>
        <translation>Kaskadierendes Löschen erlauben</translation>
    </message>
    <message>
        <source>Allow cascading deletion in %1</source>
        <translation>Kaskadierendes Löschen in %1 erlauben</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Allowed by an ancestor</source>
        <translation>Durch einen Vorfahren erlaubt</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>Erlaubte Hosts</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>Also show the namespaces that HNC does not manage</source>
        <translation>Auch die Namespaces anzeigen, die HNC nicht verwaltet</translation>
    </message>
    <message>
        <source>Always yields the queue given as its value.</source>
        <translation>Liefert immer die Queue, die als ihr Wert angegeben ist.</translation>
    </message>
    <message>
        <source>An ACL here or above admits %1.</source>
        <translation>Eine ACL hier oder darüber lässt %1 zu.</translation>
    </message>
    <message>
        <source>An Include line that names the file is not changed.</source>
        <translation>Eine Include-Zeile, die die Datei nennt, wird nicht geändert.</translation>
    </message>
    <message>
        <source>An earlier namespace %1 is still terminating.</source>
        <translation>Ein früherer Namespace %1 wird noch beendet.</translation>
    </message>
    <message>
        <source>An earlier rollout that needed a restart did not finish.</source>
        <translation>Ein früherer Rollout, der einen Neustart erforderte, wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>An exclusive group keeps its label while it has nodes.</source>
        <translation>Eine exklusive Gruppe behält ihr Label, solange sie Knoten hat.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Anchor missing</source>
        <translation>Anker fehlt</translation>
    </message>
    <message>
        <source>And Label</source>
        <translation>Und Label</translation>
    </message>
    <message>
        <source>And Node Name</source>
        <translation>Und Knotenname</translation>
    </message>
    <message>
        <source>Annotations of %1</source>
        <translation>Annotationen von %1</translation>
    </message>
    <message>
        <source>Another Tenure of yours has just taken this change up.</source>
        <translation>Eine andere Ihrer Tenure-Instanzen hat diese Änderung soeben aufgenommen.</translation>
    </message>
    <message>
        <source>Another change is running.</source>
        <translation>Eine andere Änderung läuft gerade.</translation>
    </message>
    <message>
        <source>Another tenant got the nodes first: %1</source>
        <translation>Ein anderer Mandant hat die Knoten zuerst erhalten: %1</translation>
    </message>
    <message>
        <source>Any copies stay, and no longer follow their sources.</source>
        <translation>Etwaige Kopien bleiben bestehen und folgen ihren Quellen nicht mehr.</translation>
    </message>
    <message>
        <source>Any effect</source>
        <translation>Jeder Effekt</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Application</source>
        <comment>role</comment>
        <translation>Application</translation>
    </message>
    <message>
        <source>Application group label</source>
        <translation>Anwendungs-Gruppenlabel</translation>
    </message>
    <message>
        <source>Application partition</source>
        <translation>Anwendungspartition</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Apply or discard them first.</source>
        <translation>Wenden Sie diese zuerst an, oder verwerfen Sie sie.</translation>
    </message>
    <message>
        <source>Apply the plan without asking.</source>
        <translation>Wendet den Plan ohne Rückfrage an.</translation>
    </message>
    <message>
        <source>Apply this plan? [y/N]</source>
        <translation>Diesen Plan anwenden? [j/N]</translation>
    </message>
    <message>
        <source>Applying: %1</source>
        <translation>Wird angewendet: %1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>Wird angewendet…</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>Anw.</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arch</translation>
    </message>
    <message>
        <source>As &amp;Commands…</source>
        <translation>Als &amp;Befehle…</translation>
    </message>
    <message>
        <source>As &amp;Markdown…</source>
        <translation>Als &amp;Markdown…</translation>
    </message>
    <message>
        <source>As HTTPS_PROXY says; or such as socks5://localhost:1080</source>
        <translation>Laut HTTPS_PROXY; oder etwa socks5://localhost:1080</translation>
    </message>
    <message>
        <source>As a parent, “root” makes queues go below root.root. Remove this parent rule.</source>
        <translation>Als Elternregel bewirkt „root“, dass Queues unter root.root landen. Entfernen Sie diese Elternregel.</translation>
    </message>
    <message>
        <source>Ask %1 to finish it.</source>
        <translation>Bitten Sie %1, sie abzuschließen.</translation>
    </message>
    <message>
        <source>Ask an administrator for the right.</source>
        <translation>Bitten Sie einen Administrator um die Berechtigung.</translation>
    </message>
    <message>
        <source>Ask whether TAPMS would accept the edit of %1</source>
        <translation>Fragen, ob TAPMS die Bearbeitung von %1 annehmen würde</translation>
    </message>
    <message>
        <source>Asking the gateway…</source>
        <translation>Das Gateway wird abgefragt…</translation>
    </message>
    <message>
        <source>Asking the site what this change would affect.</source>
        <translation>Der Standort wird gefragt, was diese Änderung betreffen würde.</translation>
    </message>
    <message>
        <source>Asking who has access…</source>
        <translation>Zugriffsrechte werden abgefragt…</translation>
    </message>
    <message>
        <source>Assign To</source>
        <translation>Zuweisen an</translation>
    </message>
    <message>
        <source>BOS</source>
        <translation>BOS</translation>
    </message>
    <message>
        <source>BOS has given up shutting down %1.</source>
        <translation>BOS hat das Herunterfahren von %1 aufgegeben.</translation>
    </message>
    <message>
        <source>BOS is shutting down %1.</source>
        <translation>BOS fährt %1 herunter.</translation>
    </message>
    <message>
        <source>Backup controller&apos;s address</source>
        <translation>Adresse des Backup-Controllers</translation>
    </message>
    <message>
        <source>Backup slurmdbd&apos;s address</source>
        <translation>Adresse des Backup-slurmdbd</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Boot the new nodes of %1 with its session template:
%2</source>
        <translation>Starten Sie die neuen Knoten von %1 mit dessen Session-Template:
%2</translation>
    </message>
    <message>
        <source>Boot the nodes: cray bos sessions create --operation boot --limit %1 --template-name TEMPLATE</source>
        <translation>Starten Sie die Knoten: cray bos sessions create --operation boot --limit %1 --template-name TEMPLATE</translation>
    </message>
    <message>
        <source>Both show in the header, the window&apos;s title and Review.</source>
        <translation>Beides erscheint in der Kopfzeile, im Fenstertitel und in der Prüfung.</translation>
    </message>
    <message>
        <source>Bound each wait.</source>
        <translation>Begrenzt jede Wartezeit.</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Branch %1, path %2</source>
        <translation>Branch %1, Pfad %2</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>By selector</source>
        <translation>Nach Selektor</translation>
    </message>
    <message>
        <source>Bypassed namespaces</source>
        <translation>Ausgenommene Namespaces</translation>
    </message>
    <message>
        <source>CHILDREN</source>
        <translation>KINDER</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU quota</source>
        <translation>CPU-Kontingent</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>CPUs=%1 is not the number of sockets (%2), cores (%3) or threads (%4), so Slurm uses %4.</source>
        <translation>CPUs=%1 ist nicht die Zahl der Sockel (%2), Kerne (%3) oder Threads (%4), daher verwendet Slurm %4.</translation>
    </message>
    <message>
        <source>CSV (*.csv);;All files (*)</source>
        <translation>CSV (*.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Called on</source>
        <translation>Aufruf bei</translation>
    </message>
    <message>
        <source>Cannot load Slurm clusters</source>
        <translation>Slurm-Cluster lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load namespaces</source>
        <translation>Namespaces lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load nodes</source>
        <translation>Knoten lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load objects</source>
        <translation>Objekte lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load pods</source>
        <translation>Pods lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load propagated types</source>
        <translation>Propagierte Typen lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load queues</source>
        <translation>Queues lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load sources</source>
        <translation>Quellen lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot load tenants</source>
        <translation>Mandanten lassen sich nicht laden</translation>
    </message>
    <message>
        <source>Cannot read the journal</source>
        <translation>Das Journal ist nicht lesbar</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Carry into the Template</source>
        <translation>In die Vorlage übernehmen</translation>
    </message>
    <message>
        <source>Cascading deletion</source>
        <translation>Kaskadierendes Löschen</translation>
    </message>
    <message>
        <source>Certificate Authority</source>
        <translation>Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Certificate authority</source>
        <translation>Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem);;All files (*)</source>
        <translation>Zertifikate (*.crt *.pem);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change %1 is still running.</source>
        <translation>Änderung %1 läuft noch.</translation>
    </message>
    <message>
        <source>Change %1 left nothing to undo.</source>
        <translation>Änderung %1 hat nichts hinterlassen, was sich rückgängig machen ließe.</translation>
    </message>
    <message>
        <source>Change %1, begun %2 by %3</source>
        <translation>Änderung %1, begonnen am %2 von %3</translation>
    </message>
    <message>
        <source>Change Gateway…</source>
        <translation>Gateway ändern…</translation>
    </message>
    <message>
        <source>Change It Back</source>
        <translation>Zurückändern</translation>
    </message>
    <message>
        <source>Change failed, and put back</source>
        <translation>Änderung fehlgeschlagen und zurückgesetzt</translation>
    </message>
    <message>
        <source>Change it in the YAML text.</source>
        <translation>Ändern Sie es im YAML-Text.</translation>
    </message>
    <message>
        <source>Change refused</source>
        <translation>Änderung abgelehnt</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>Change unfinished</source>
        <translation>Änderung unvollständig</translation>
    </message>
    <message>
        <source>Change verified</source>
        <translation>Änderung verifiziert</translation>
    </message>
    <message>
        <source>Change where %1 propagates</source>
        <translation>Ändern, wohin %1 propagiert wird</translation>
    </message>
    <message>
        <source>Change written, not confirmed</source>
        <translation>Änderung geschrieben, nicht bestätigt</translation>
    </message>
    <message>
        <source>Changes the controller&apos;s volume of Slurm cluster %1 (%2), which may lose its queue and node states.</source>
        <translation>Ändert das Volume des Controllers von Slurm-Cluster %1 (%2), wobei Warteschlange und Knotenzustände verloren gehen können.</translation>
    </message>
    <message>
        <source>Changes the database of Slurm cluster %1 (%2), which may lose accounting data.</source>
        <translation>Ändert die Datenbank von Slurm-Cluster %1 (%2), wobei Accounting-Daten verloren gehen können.</translation>
    </message>
    <message>
        <source>Check Certificate…</source>
        <translation>Zertifikat prüfen…</translation>
    </message>
    <message>
        <source>Check Tenant manifests, with no cluster.</source>
        <translation>Prüft Tenant-Manifeste, ohne Cluster.</translation>
    </message>
    <message>
        <source>Check a Landlord values file, with no cluster.</source>
        <translation>Prüft eine Values-Datei von Landlord, ohne Cluster.</translation>
    </message>
    <message>
        <source>Check a queues.yaml or its ConfigMap, with no cluster.</source>
        <translation>Prüft eine queues.yaml oder ihre ConfigMap, ohne Cluster.</translation>
    </message>
    <message>
        <source>Check a slurm.conf and the files beside it, with no cluster.</source>
        <translation>Prüft eine slurm.conf und die Dateien daneben, ohne Cluster.</translation>
    </message>
    <message>
        <source>Check idp-certificate-authority in the kubeconfig.</source>
        <translation>Prüfen Sie idp-certificate-authority in der Kubeconfig.</translation>
    </message>
    <message>
        <source>Check its pods, and apply the change again.</source>
        <translation>Prüfen Sie seine Pods, und wenden Sie die Änderung erneut an.</translation>
    </message>
    <message>
        <source>Check once more that no copy would overwrite an object</source>
        <translation>Noch einmal prüfen, dass keine Kopie ein Objekt überschreiben würde</translation>
    </message>
    <message>
        <source>Check that kubectl works with this context.</source>
        <translation>Prüfen Sie, ob kubectl mit diesem Kontext funktioniert.</translation>
    </message>
    <message>
        <source>Check that the controller can resolve those names.</source>
        <translation>Prüfen Sie, ob der Controller diese Namen auflösen kann.</translation>
    </message>
    <message>
        <source>Check that the pod is running.</source>
        <translation>Prüfen Sie, ob der Pod läuft.</translation>
    </message>
    <message>
        <source>Check that you may write to that file.</source>
        <translation>Prüfen Sie, ob Sie in diese Datei schreiben dürfen.</translation>
    </message>
    <message>
        <source>Check the Deployments in namespace %1.</source>
        <translation>Prüfen Sie die Deployments im Namespace %1.</translation>
    </message>
    <message>
        <source>Check the address, and the proxy %1.</source>
        <translation>Prüfen Sie die Adresse und den Proxy %1.</translation>
    </message>
    <message>
        <source>Check the address, and your network or tunnel.</source>
        <translation>Prüfen Sie die Adresse und Ihr Netzwerk oder Ihren Tunnel.</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>Check the certificate-authority of cluster “%1” in the kubeconfig.</source>
        <translation>Prüfen Sie die certificate-authority des Clusters „%1“ in der Kubeconfig.</translation>
    </message>
    <message>
        <source>Check the cluster&apos;s HSM group.</source>
        <translation>Prüfen Sie die HSM-Gruppe des Clusters.</translation>
    </message>
    <message>
        <source>Check the files as templates, whose {{ }} and {% %} a Job fills in</source>
        <translation>Dateien als Vorlagen prüfen, deren {{ }} und {% %} ein Job ausfüllt</translation>
    </message>
    <message>
        <source>Check the generated files in %1</source>
        <translation>Die generierten Dateien in %1 prüfen</translation>
    </message>
    <message>
        <source>Check the name and the password.</source>
        <translation>Prüfen Sie den Namen und das Passwort.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Checks of the values file</source>
        <translation>Prüfungen der Values-Datei</translation>
    </message>
    <message>
        <source>Child namespaces</source>
        <translation>Kind-Namespaces</translation>
    </message>
    <message>
        <source>Child template</source>
        <translation>Kindvorlage</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Choose Application Nodes…</source>
        <translation>Anwendungsknoten wählen…</translation>
    </message>
    <message>
        <source>Choose Compute Nodes…</source>
        <translation>Compute-Knoten wählen…</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose Nodes for %1</source>
        <translation>Knoten für %1 wählen</translation>
    </message>
    <message>
        <source>Choose Nodes…</source>
        <translation>Knoten wählen…</translation>
    </message>
    <message>
        <source>Choose a live pod, paste manifests, or describe a pod.</source>
        <translation>Wählen Sie einen vorhandenen Pod, fügen Sie Manifeste ein, oder beschreiben Sie einen Pod.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Choose another way to sign in in Site Settings.</source>
        <translation>Wählen Sie in den Standorteinstellungen eine andere Anmeldeart.</translation>
    </message>
    <message>
        <source>Choose from the List</source>
        <translation>Aus der Liste wählen</translation>
    </message>
    <message>
        <source>Choose its nodes next. Nothing is created until you review and apply the draft.</source>
        <translation>Wählen Sie als Nächstes seine Knoten. Nichts wird erstellt, bis Sie den Entwurf prüfen und anwenden.</translation>
    </message>
    <message>
        <source>Choose one of %1.</source>
        <translation>Zur Wahl stehen %1.</translation>
    </message>
    <message>
        <source>Choose one with --context: %1.</source>
        <translation>Wählen Sie einen mit --context: %1.</translation>
    </message>
    <message>
        <source>Choose other nodes.</source>
        <translation>Wählen Sie andere Knoten.</translation>
    </message>
    <message>
        <source>Choose their common ancestor, and leave out the others.</source>
        <translation>Wählen Sie deren gemeinsamen Vorfahren, und schließen Sie die übrigen aus.</translation>
    </message>
    <message>
        <source>Clear Filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Clear Text</source>
        <translation>Text leeren</translation>
    </message>
    <message>
        <source>Click nodes or draw a box around them, or paste a list of xnames or NIDs.</source>
        <translation>Klicken Sie Knoten an, ziehen Sie einen Rahmen um sie, oder fügen Sie eine Liste von Xnames oder NIDs ein.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close Message</source>
        <translation>Meldung schließen</translation>
    </message>
    <message>
        <source>Close the Bracket</source>
        <translation>Klammer schließen</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Cluster commands</source>
        <translation>Befehle für den Cluster</translation>
    </message>
    <message>
        <source>Cluster: %1</source>
        <translation>Cluster: %1</translation>
    </message>
    <message>
        <source>ClusterName is missing.</source>
        <translation>ClusterName fehlt.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colour by Hardware</source>
        <translation>Nach Hardware färben</translation>
    </message>
    <message>
        <source>Colour by State</source>
        <translation>Nach Zustand färben</translation>
    </message>
    <message>
        <source>Colour by Tenant</source>
        <translation>Nach Mandant färben</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commands for this tenant</source>
        <translation>Befehle für diesen Mandanten</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Compute group label</source>
        <translation>Compute-Gruppenlabel</translation>
    </message>
    <message>
        <source>Compute partition</source>
        <translation>Compute-Partition</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Conditions and orphans are not shown. %1</source>
        <translation>Störungen und verwaiste Namespaces werden nicht angezeigt. %1</translation>
    </message>
    <message>
        <source>ConfigMap %1 holds it.</source>
        <translation>Die ConfigMap %1 enthält es.</translation>
    </message>
    <message>
        <source>Confirm that YuniKorn uses the new configuration</source>
        <translation>Bestätigen, dass YuniKorn die neue Konfiguration verwendet</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Connected as %1.</source>
        <translation>Verbunden als %1.</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Verbunden.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Continued</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Controller&apos;s address</source>
        <translation>Adresse des Controllers</translation>
    </message>
    <message>
        <source>Controllers&apos; accounts</source>
        <translation>Konten der Controller</translation>
    </message>
    <message>
        <source>Copied to</source>
        <translation>Kopiert nach</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Copies made: %1. Copies gone: %2.</source>
        <translation>Erstellte Kopien: %1. Entfernte Kopien: %2.</translation>
    </message>
    <message>
        <source>Copies of %1: %2 lost, %3 gained</source>
        <translation>Kopien von %1: %2 weniger, %3 mehr</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;NID Host List</source>
        <translation>&amp;NID-Hostliste kopieren</translation>
    </message>
    <message>
        <source>Copy Row</source>
        <translation>Zeile kopieren</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Copy Table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copy for a Bug &amp;Report</source>
        <translation>Für einen &amp;Fehlerbericht kopieren</translation>
    </message>
    <message>
        <source>Copy the primary Slurm&apos;s sssd.conf</source>
        <translation>Die sssd.conf des primären Slurm kopieren</translation>
    </message>
    <message>
        <source>Copy the primary&apos;s sssd.conf into Secret %1</source>
        <translation>Die sssd.conf des primären Slurm in das Secret %1 kopieren</translation>
    </message>
    <message>
        <source>CoreSpecCount leaves no core for jobs, so Slurm ignores it.</source>
        <translation>CoreSpecCount lässt keinen Kern für Jobs übrig, daher ignoriert Slurm die Angabe.</translation>
    </message>
    <message>
        <source>Cores kept for the system and not given to jobs.</source>
        <translation>Kerne, die dem System vorbehalten sind und nicht an Jobs gehen.</translation>
    </message>
    <message>
        <source>Correct Them</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Correct it in Site Settings, --gateway or TENURE_GATEWAY.</source>
        <translation>Korrigieren Sie sie in den Standorteinstellungen, in --gateway oder TENURE_GATEWAY.</translation>
    </message>
    <message>
        <source>Correct it, or choose another one.</source>
        <translation>Korrigieren Sie sie, oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Correct it, or run “cray init”.</source>
        <translation>Korrigieren Sie sie, oder führen Sie „cray init“ aus.</translation>
    </message>
    <message>
        <source>Correct its errors first.</source>
        <translation>Korrigieren Sie zuerst ihre Fehler.</translation>
    </message>
    <message>
        <source>Correct the errors above.</source>
        <translation>Korrigieren Sie die Fehler oben.</translation>
    </message>
    <message>
        <source>Correct the members of %1</source>
        <translation>Die Mitglieder von %1 korrigieren</translation>
    </message>
    <message>
        <source>Correct the template.</source>
        <translation>Korrigieren Sie die Vorlage.</translation>
    </message>
    <message>
        <source>Correct them first.</source>
        <translation>Korrigieren Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Countable licences that jobs may ask for, as name:count.</source>
        <translation>Zählbare Lizenzen, die Jobs anfordern können, als Name:Anzahl.</translation>
    </message>
    <message>
        <source>Create &amp;Parent Again</source>
        <translation>&amp;Eltern-Namespace neu erstellen</translation>
    </message>
    <message>
        <source>Create Its Slurm Cluster…</source>
        <translation>Seinen Slurm-Cluster erstellen…</translation>
    </message>
    <message>
        <source>Create Parent Again</source>
        <translation>Eltern-Namespace neu erstellen</translation>
    </message>
    <message>
        <source>Create SlurmCluster %1</source>
        <translation>SlurmCluster %1 erstellen</translation>
    </message>
    <message>
        <source>Create Tenant %1</source>
        <translation>Tenant %1 erstellen</translation>
    </message>
    <message>
        <source>Create a &amp;Queue for This Tenant</source>
        <translation>&amp;Queue für diesen Mandanten erstellen</translation>
    </message>
    <message>
        <source>Create a Queue for a &amp;Tenant…</source>
        <translation>Queue für einen &amp;Mandanten erstellen…</translation>
    </message>
    <message>
        <source>Create a Queue for a Tenant</source>
        <translation>Queue für einen Mandanten erstellen</translation>
    </message>
    <message>
        <source>Create namespace %1</source>
        <translation>Namespace %1 erstellen</translation>
    </message>
    <message>
        <source>Create one…</source>
        <translation>Einen erstellen…</translation>
    </message>
    <message>
        <source>Create or update what the manifests describe.</source>
        <translation>Erstellt oder aktualisiert, was die Manifeste beschreiben.</translation>
    </message>
    <message>
        <source>Create subnamespace %1 in %2</source>
        <translation>Subnamespace %1 in %2 erstellen</translation>
    </message>
    <message>
        <source>Create tenant %1</source>
        <translation>Mandant %1 erstellen</translation>
    </message>
    <message>
        <source>Create the queue if it is missing</source>
        <translation>Die Queue erstellen, falls sie fehlt</translation>
    </message>
    <message>
        <source>Create those objects, on a cluster without the chart.</source>
        <translation>Erstellt diese Objekte auf einem Cluster ohne das Chart.</translation>
    </message>
    <message>
        <source>Creates</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>D&amp;uplicate Tenant…</source>
        <translation>Mandant &amp;duplizieren…</translation>
    </message>
    <message>
        <source>Decide Later</source>
        <translation>Später entscheiden</translation>
    </message>
    <message>
        <source>Default queue</source>
        <translation>Standard-Queue</translation>
    </message>
    <message>
        <source>DefaultTime is longer than MaxTime, so Slurm does not use it.</source>
        <translation>DefaultTime ist länger als MaxTime, daher verwendet Slurm den Wert nicht.</translation>
    </message>
    <message>
        <source>Defines a partition, which is a queue. DEFAULT sets values for those below.</source>
        <translation>Definiert eine Partition, also eine Warteschlange. DEFAULT setzt Werte für die folgenden.</translation>
    </message>
    <message>
        <source>Defines a switch, with either the nodes or the switches below it.</source>
        <translation>Definiert einen Switch, mit entweder den Knoten oder den Switches darunter.</translation>
    </message>
    <message>
        <source>Defines nodes. DEFAULT sets values for the NodeName lines below.</source>
        <translation>Definiert Knoten. DEFAULT setzt Werte für die folgenden NodeName-Zeilen.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete Anchor</source>
        <translation>Anker löschen</translation>
    </message>
    <message>
        <source>Delete R&amp;ule</source>
        <translation>Re&amp;gel löschen</translation>
    </message>
    <message>
        <source>Delete Slurm cluster %1</source>
        <translation>Slurm-Cluster %1 löschen</translation>
    </message>
    <message>
        <source>Delete Tenant %1</source>
        <translation>Tenant %1 löschen</translation>
    </message>
    <message>
        <source>Delete a tenant with all that it has.</source>
        <translation>Löscht einen Mandanten mit allem, was ihm gehört.</translation>
    </message>
    <message>
        <source>Delete namespace %1</source>
        <translation>Namespace %1 löschen</translation>
    </message>
    <message>
        <source>Delete tenant %1</source>
        <translation>Mandant %1 löschen</translation>
    </message>
    <message>
        <source>Delete the Group</source>
        <translation>Gruppe löschen</translation>
    </message>
    <message>
        <source>Delete the anchor %1 in %2</source>
        <translation>Den Anker %1 in %2 löschen</translation>
    </message>
    <message>
        <source>Delete the policy on host names</source>
        <translation>Die Richtlinie für Hostnamen löschen</translation>
    </message>
    <message>
        <source>Delete the role that reads Tenant %1</source>
        <translation>Die Rolle löschen, die Tenant %1 lesen darf</translation>
    </message>
    <message>
        <source>Deletes Slurm cluster %1 with its configuration, its queue, its accounting data and their backups.</source>
        <translation>Löscht Slurm-Cluster %1 mit seiner Konfiguration, seiner Warteschlange, seinen Accounting-Daten und deren Sicherungen.</translation>
    </message>
    <message>
        <source>Deletes namespace %1, with all that is in it.</source>
        <translation>Löscht Namespace %1 mit seinem gesamten Inhalt.</translation>
    </message>
    <message>
        <source>Deleting it, or a namespace below it, will then delete the subnamespaces of that too.</source>
        <translation>Wird er oder ein Namespace darunter gelöscht, werden dann auch dessen Subnamespaces gelöscht.</translation>
    </message>
    <message>
        <source>Deleting this anchor would delete namespace %1. Delete the namespace if you mean that.</source>
        <translation>Mit diesem Anker würde auch Namespace %1 gelöscht. Löschen Sie den Namespace, wenn Sie das beabsichtigen.</translation>
    </message>
    <message>
        <source>Deleting this tenant would destroy the namespaces of %1. Give it a name of its own first.</source>
        <translation>Das Löschen dieses Mandanten würde die Namespaces von %1 vernichten. Geben Sie ihm zuerst einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Department and purpose, as in phys-sim</source>
        <translation>Abteilung und Zweck, etwa phys-sim</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Beschreiben</translation>
    </message>
    <message>
        <source>Describes a resource of these nodes.</source>
        <translation>Beschreibt eine Ressource dieser Knoten.</translation>
    </message>
    <message>
        <source>Describes a resource that all nodes have.</source>
        <translation>Beschreibt eine Ressource, die alle Knoten haben.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Directory group</source>
        <translation>Verzeichnisgruppe</translation>
    </message>
    <message>
        <source>Dis&amp;connect</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n change(s) that you have not applied?</source>
        <translation>
            <numerusform>%n nicht angewendete Änderung verwerfen?</numerusform>
            <numerusform>%n nicht angewendete Änderungen verwerfen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard &amp;Its Edits</source>
        <translation>Seine &amp;Bearbeitungen verwerfen</translation>
    </message>
    <message>
        <source>Discard All Changes</source>
        <translation>Alle Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Discard Edits</source>
        <translation>Bearbeitungen verwerfen</translation>
    </message>
    <message>
        <source>Discard Its &amp;Edits</source>
        <translation>Seine Bearbeitungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>Discard and Leave</source>
        <translation>Verwerfen und verlassen</translation>
    </message>
    <message>
        <source>Do Not Apply</source>
        <translation>Nicht anwenden</translation>
    </message>
    <message>
        <source>Domain %1</source>
        <translation>Domain %1</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domains</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Done and verified.</source>
        <translation>Erledigt und verifiziert.</translation>
    </message>
    <message>
        <source>Done and verified: %1</source>
        <translation>Erledigt und verifiziert: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Drag nodes onto a tenant to move them.</source>
        <translation>Ziehen Sie Knoten auf einen Mandanten, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Drain %1 in Slurm cluster %2</source>
        <translation>%1 in Slurm-Cluster %2 auf Drain setzen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>E&amp;xport Manifest…</source>
        <translation>Manifest e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Each gets a namespace, with its own access and hosts.</source>
        <translation>Jeder erhält einen Namespace mit eigenem Zugriff und eigenen Hosts.</translation>
    </message>
    <message>
        <source>Each leaf that a rule creates below this queue starts with these settings.</source>
        <translation>Jedes Blatt, das eine Regel unter dieser Queue erstellt, beginnt mit diesen Einstellungen.</translation>
    </message>
    <message>
        <source>Each object is copied to the namespaces below its own.</source>
        <translation>Jedes Objekt wird in die Namespaces unter seinem eigenen kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Each of %1 may run %n application(s) and use %2, counted separately.</source>
        <translation>
            <numerusform>%1 dürfen je %n Anwendung ausführen und %2 nutzen, getrennt gezählt.</numerusform>
            <numerusform>%1 dürfen je %n Anwendungen ausführen und %2 nutzen, getrennt gezählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of %1 may run %n application(s), counted separately.</source>
        <translation>
            <numerusform>%1 dürfen je %n Anwendung ausführen, getrennt gezählt.</numerusform>
            <numerusform>%1 dürfen je %n Anwendungen ausführen, getrennt gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of %1 may use %2, counted separately.</source>
        <translation>%1 dürfen je %2 nutzen, getrennt gezählt.</translation>
    </message>
    <message>
        <source>Each of its namespaces gets a queue, and a rule sends their pods there.</source>
        <translation>Jeder seiner Namespaces erhält eine Queue, und eine Regel schickt ihre Pods dorthin.</translation>
    </message>
    <message>
        <source>Each pod goes to the queue that it names, if that exists.</source>
        <translation>Jeder Pod kommt in die Queue, die er nennt, sofern sie existiert.</translation>
    </message>
    <message>
        <source>Each request is listed when it ends. Names of objects are here; credentials are not.</source>
        <translation>Jede Anfrage erscheint, sobald sie endet. Objektnamen sind enthalten, Anmeldedaten nicht.</translation>
    </message>
    <message>
        <source>Each start of TAPMS resets HNC&apos;s list of types. Check %1 after that.</source>
        <translation>Jeder Start von TAPMS setzt die Typenliste von HNC zurück. Prüfen Sie danach %1.</translation>
    </message>
    <message>
        <source>Each start of TAPMS resets the modes. Review the change again.</source>
        <translation>Jeder Start von TAPMS setzt die Modi zurück. Prüfen Sie die Änderung erneut.</translation>
    </message>
    <message>
        <source>Each tenant gets NAME.PREFIX and all below it. The other settings count only where Tenure applies the file directly.</source>
        <translation>Jeder Mandant erhält NAME.PRÄFIX und alles darunter. Die übrigen Einstellungen gelten nur, wo Tenure die Datei direkt anwendet.</translation>
    </message>
    <message numerus="yes">
        <source>Each user may run %n application(s) and use %1, counted separately.</source>
        <translation>
            <numerusform>Jeder Benutzer darf %n Anwendung ausführen und %1 nutzen, getrennt gezählt.</numerusform>
            <numerusform>Jeder Benutzer darf %n Anwendungen ausführen und %1 nutzen, getrennt gezählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each user may run %n application(s), counted separately.</source>
        <translation>
            <numerusform>Jeder Benutzer darf %n Anwendung ausführen, getrennt gezählt.</numerusform>
            <numerusform>Jeder Benutzer darf %n Anwendungen ausführen, getrennt gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each user may use %1, counted separately.</source>
        <translation>Jeder Benutzer darf %1 nutzen, getrennt gezählt.</translation>
    </message>
    <message>
        <source>Edit Partition</source>
        <translation>Partition bearbeiten</translation>
    </message>
    <message>
        <source>Edit the Files</source>
        <translation>Dateien bearbeiten</translation>
    </message>
    <message>
        <source>Edit the YAML</source>
        <translation>YAML bearbeiten</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Effect of toleration %1</source>
        <translation>Effekt von Toleration %1</translation>
    </message>
    <message>
        <source>Empty slot</source>
        <translation>Leerer Steckplatz</translation>
    </message>
    <message numerus="yes">
        <source>End %n job(s) in Slurm cluster %1</source>
        <translation>
            <numerusform>%n Job in Slurm-Cluster %1 beenden</numerusform>
            <numerusform>%n Jobs in Slurm-Cluster %1 beenden</numerusform>
        </translation>
    </message>
    <message>
        <source>End the jobs on nodes that leave, instead of waiting for them.</source>
        <translation>Beendet die Jobs auf abgehenden Knoten, statt auf sie zu warten.</translation>
    </message>
    <message numerus="yes">
        <source>Ends %n running job(s) in Slurm cluster %1: %2.</source>
        <translation>
            <numerusform>Beendet %n laufenden Job in Slurm-Cluster %1: %2.</numerusform>
            <numerusform>Beendet %n laufende Jobs in Slurm-Cluster %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Escape the #</source>
        <translation>Das # maskieren</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message numerus="yes">
        <source>Everyone outside the named groups shares one allowance: together they may run %n application(s) and use %1.</source>
        <translation>
            <numerusform>Alle außerhalb der genannten Gruppen teilen sich ein Kontingent: Zusammen dürfen sie %n Anwendung ausführen und %1 nutzen.</numerusform>
            <numerusform>Alle außerhalb der genannten Gruppen teilen sich ein Kontingent: Zusammen dürfen sie %n Anwendungen ausführen und %1 nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone outside the named groups shares one allowance: together they may run %n application(s).</source>
        <translation>
            <numerusform>Alle außerhalb der genannten Gruppen teilen sich ein Kontingent: Zusammen dürfen sie %n Anwendung ausführen.</numerusform>
            <numerusform>Alle außerhalb der genannten Gruppen teilen sich ein Kontingent: Zusammen dürfen sie %n Anwendungen ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone outside the named groups shares one allowance: together they may use %1.</source>
        <translation>Alle außerhalb der genannten Gruppen teilen sich ein Kontingent: Zusammen dürfen sie %1 nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone together may run %n application(s) and use %1.</source>
        <translation>
            <numerusform>Alle zusammen dürfen %n Anwendung ausführen und %1 nutzen.</numerusform>
            <numerusform>Alle zusammen dürfen %n Anwendungen ausführen und %1 nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone together may run %n application(s).</source>
        <translation>
            <numerusform>Alle zusammen dürfen %n Anwendung ausführen.</numerusform>
            <numerusform>Alle zusammen dürfen %n Anwendungen ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone together may run without limit.</source>
        <translation>Für alle zusammen gilt keine Grenze.</translation>
    </message>
    <message>
        <source>Everyone together may use %1.</source>
        <translation>Alle zusammen dürfen %1 nutzen.</translation>
    </message>
    <message>
        <source>Everything was put back, and your draft is kept.</source>
        <translation>Alles wurde zurückgesetzt, und Ihr Entwurf bleibt erhalten.</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überallhin</translation>
    </message>
    <message>
        <source>Exclusive</source>
        <translation>Exklusiv</translation>
    </message>
    <message>
        <source>Exec</source>
        <translation>Exec</translation>
    </message>
    <message>
        <source>Exec (risky)</source>
        <translation>Exec (riskant)</translation>
    </message>
    <message>
        <source>Exec for group %1 (risky)</source>
        <translation>Exec für Gruppe %1 (riskant)</translation>
    </message>
    <message>
        <source>Exec is missing for %1.</source>
        <translation>Exec fehlt für %1.</translation>
    </message>
    <message>
        <source>Exit status: 0 done and verified; 1 refused, with nothing changed; 2 usage;
3 unreachable, untrusted, unauthenticated or forbidden; 4 started but not finished.</source>
        <translation>Exit-Status: 0 erledigt und verifiziert; 1 abgelehnt, nichts geändert; 2 falscher Aufruf;
3 nicht erreichbar, nicht vertrauenswürdig, nicht angemeldet oder nicht erlaubt;
4 begonnen, aber nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Diagram</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Export Diagram…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Export File</source>
        <translation>Datei exportieren</translation>
    </message>
    <message>
        <source>Export File…</source>
        <translation>Datei exportieren…</translation>
    </message>
    <message>
        <source>Export Manifest</source>
        <translation>Manifest exportieren</translation>
    </message>
    <message>
        <source>Export Manifest…</source>
        <translation>Manifest exportieren…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export it as SVG, or select a smaller one.</source>
        <translation>Exportieren Sie ihn als SVG, oder wählen Sie einen kleineren.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Extra parts of a job to keep in the database, such as its script.</source>
        <translation>Weitere Teile eines Jobs, die in der Datenbank aufbewahrt werden, etwa sein Skript.</translation>
    </message>
    <message>
        <source>FLAG</source>
        <translation>FLAG</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Faults in your edits and on the site appear here.</source>
        <translation>Fehler in Ihren Bearbeitungen und am Standort erscheinen hier.</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>File commands</source>
        <translation>Befehle für die Datei</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by name, host or group</source>
        <translation>Nach Name, Host oder Gruppe filtern</translation>
    </message>
    <message>
        <source>Filter changes</source>
        <translation>Änderungen filtern</translation>
    </message>
    <message>
        <source>Filter clusters</source>
        <translation>Cluster filtern</translation>
    </message>
    <message>
        <source>Filter namespaces</source>
        <translation>Namespaces filtern</translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation>Knoten filtern</translation>
    </message>
    <message>
        <source>Filter pods</source>
        <translation>Pods filtern</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>Probleme filtern</translation>
    </message>
    <message>
        <source>Filter queues</source>
        <translation>Queues filtern</translation>
    </message>
    <message>
        <source>Filter tenants</source>
        <translation>Mandanten filtern</translation>
    </message>
    <message>
        <source>Filter, such as “free a100 x1002”, or paste a list of nodes</source>
        <translation>Filtern, etwa „free a100 x1002“, oder eine Knotenliste einfügen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Finish Deleting It</source>
        <translation>Löschen abschließen</translation>
    </message>
    <message>
        <source>Finish an unfinished change, or roll it back.</source>
        <translation>Schließt eine unvollständige Änderung ab oder rollt sie zurück.</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Abschließen…</translation>
    </message>
    <message>
        <source>FirstJobId is greater than MaxJobId.</source>
        <translation>FirstJobId ist größer als MaxJobId.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit Diagram</source>
        <translation>Diagramm einpassen</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Fix Problem…</source>
        <translation>Problem beheben…</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Korrektur: %1</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flag</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Auffällig</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>Flux branch</source>
        <translation>Flux-Branch</translation>
    </message>
    <message>
        <source>Flux is not installed, so the tenants&apos; Flux sources and Kustomizations are not in effect.</source>
        <translation>Flux ist nicht installiert, daher sind die Flux-Quellen und Kustomizations der Mandanten nicht wirksam.</translation>
    </message>
    <message>
        <source>Flux path</source>
        <translation>Flux-Pfad</translation>
    </message>
    <message>
        <source>Flux takes a repository&apos;s URL, beginning https://, http:// or ssh://. Leave passwords and tokens out of it.</source>
        <translation>Flux erwartet die URL eines Repositorys, die mit https://, http:// oder ssh:// beginnt. Lassen Sie Passwörter und Tokens darin weg.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Forbid cascading deletion in %1</source>
        <translation>Kaskadierendes Löschen in %1 verbieten</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Force power-off</source>
        <translation>Ausschalten erzwingen</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message numerus="yes">
        <source>Found only %n healthy, free node(s) of that kind.</source>
        <translation>
            <numerusform>Nur %n intakten, freien Knoten dieser Art gefunden.</numerusform>
            <numerusform>Nur %n intakte, freie Knoten dieser Art gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Free Like These</source>
        <translation>Freie wie diese</translation>
    </message>
    <message>
        <source>Free nodes by kind</source>
        <translation>Freie Knoten nach Art</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>From Slurm %1.</source>
        <translation>Ab Slurm %1.</translation>
    </message>
    <message>
        <source>From cray</source>
        <translation>Aus cray</translation>
    </message>
    <message>
        <source>From “cray auth login” or CRAY_CREDENTIALS. Tenure renews it, and leaves its file alone.</source>
        <translation>Aus „cray auth login“ oder CRAY_CREDENTIALS. Tenure erneuert es und lässt seine Datei unverändert.</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Eigenständig</translation>
    </message>
    <message>
        <source>Further resources to account for, such as gres/gpu.</source>
        <translation>Weitere Ressourcen für das Accounting, etwa gres/gpu.</translation>
    </message>
    <message>
        <source>Further ways to authenticate, such as auth/jwt for the REST API.</source>
        <translation>Weitere Arten der Authentifizierung, etwa auth/jwt für die REST-API.</translation>
    </message>
    <message>
        <source>Gatekeeper&apos;s mutating webhook does not watch the kind %1, so these mutators do nothing: %2. Add %3 to the webhook&apos;s rules.</source>
        <translation>Der Mutating Webhook von Gatekeeper beobachtet die Art %1 nicht, daher bewirken diese Mutatoren nichts: %2. Ergänzen Sie %3 in den Regeln des Webhooks.</translation>
    </message>
    <message>
        <source>Gatekeeper&apos;s mutators are not installed, so the tolerations and affinity of %1 are not in effect.</source>
        <translation>Die Mutatoren von Gatekeeper sind nicht installiert, daher sind die Tolerations und die Affinität von %1 nicht wirksam.</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>Gateway</translation>
    </message>
    <message>
        <source>Gateway address</source>
        <translation>Gateway-Adresse</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Generated file</source>
        <translation>Generierte Datei</translation>
    </message>
    <message>
        <source>Generic resources, as name:type:count.</source>
        <translation>Generische Ressourcen, als Name:Typ:Anzahl.</translation>
    </message>
    <message>
        <source>Give Slurm cluster %1 the VNIs %2</source>
        <translation>Slurm-Cluster %1 die VNIs %2 geben</translation>
    </message>
    <message>
        <source>Give a Slurm cluster the nodes of its HSM group.</source>
        <translation>Gibt einem Slurm-Cluster die Knoten seiner HSM-Gruppe.</translation>
    </message>
    <message>
        <source>Give a tenant nodes, moving those that have an owner.</source>
        <translation>Weist einem Mandanten Knoten zu und verschiebt dabei bereits vergebene.</translation>
    </message>
    <message>
        <source>Give an amount such as 2, 500m or 4Gi.</source>
        <translation>Geben Sie eine Menge wie 2, 500m oder 4Gi an.</translation>
    </message>
    <message>
        <source>Give four free addresses on the high-speed network.</source>
        <translation>Geben Sie vier freie Adressen im Hochgeschwindigkeitsnetz an.</translation>
    </message>
    <message>
        <source>Give group %1 role %2</source>
        <translation>Der Gruppe %1 die Rolle %2 geben</translation>
    </message>
    <message>
        <source>Give it one value, on one line, in the kubeconfig.</source>
        <translation>Geben Sie ihm in der Kubeconfig einen einzigen, einzeiligen Wert.</translation>
    </message>
    <message>
        <source>Give one such as %1.</source>
        <translation>Geben Sie eine wie %1 an.</translation>
    </message>
    <message>
        <source>Give that ConfigMap, or a queues.yaml.</source>
        <translation>Geben Sie diese ConfigMap oder eine queues.yaml an.</translation>
    </message>
    <message>
        <source>Give the cluster the nodes of its tenant&apos;s HSM group, and have Slurm load them</source>
        <translation>Dem Cluster die Knoten der HSM-Gruppe seines Mandanten geben und Slurm sie laden lassen</translation>
    </message>
    <message>
        <source>Give xnames (x1000c0s0b0n0), NID names (nid000001) or host lists (nid[1-4]).</source>
        <translation>Geben Sie Xnames (x1000c0s0b0n0), NID-Namen (nid000001) oder Hostlisten (nid[1-4]) an.</translation>
    </message>
    <message>
        <source>Gives each job private folders, such as its own /tmp.</source>
        <translation>Gibt jedem Job private Ordner, etwa ein eigenes /tmp.</translation>
    </message>
    <message>
        <source>Global hook %1 calls %2 on %3, and may veto the change.</source>
        <translation>Der globale Hook %1 ruft bei %3 %2 auf und darf die Änderung verhindern.</translation>
    </message>
    <message>
        <source>Global hook %1 calls %2 on %3.</source>
        <translation>Der globale Hook %1 ruft bei %3 %2 auf.</translation>
    </message>
    <message>
        <source>Go to &amp;Anything</source>
        <translation>Überall &amp;suchen</translation>
    </message>
    <message>
        <source>Go to Line…</source>
        <translation>Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Go to Next Problem</source>
        <translation>Gehe zum nächsten Problem</translation>
    </message>
    <message>
        <source>Go to Source</source>
        <translation>Zur Quelle</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Überall suchen</translation>
    </message>
    <message>
        <source>Go to anything (%1)</source>
        <translation>Überall suchen (%1)</translation>
    </message>
    <message>
        <source>Go to the Cause</source>
        <translation>Zur Ursache</translation>
    </message>
    <message>
        <source>Going straight to Propagate, HNC would overwrite objects without a word.</source>
        <translation>Beim direkten Wechsel zu Propagate würde HNC Objekte stillschweigend überschreiben.</translation>
    </message>
    <message>
        <source>Gone in Slurm %1.</source>
        <translation>In Slurm %1 entfallen.</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>GresTypes does not list %1, so no job can ask for it.</source>
        <translation>GresTypes führt %1 nicht auf, daher kann kein Job es anfordern.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Group %1 cannot be both exclusive and shared.</source>
        <translation>Gruppe %1 kann nicht zugleich exklusiv und geteilt sein.</translation>
    </message>
    <message>
        <source>Group label</source>
        <translation>Gruppenlabel</translation>
    </message>
    <message>
        <source>Group prefix</source>
        <translation>Gruppenpräfix</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Groups may read all but secrets. Exec opens a shell in any pod, and so reveals the secrets that pods use.</source>
        <translation>Gruppen dürfen alles außer Secrets lesen. Exec öffnet eine Shell in jedem Pod und gibt so die Secrets preis, die Pods verwenden.</translation>
    </message>
    <message>
        <source>Groups to try</source>
        <translation>Zu prüfende Gruppen</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>Garantiert</translation>
    </message>
    <message>
        <source>Guaranteed: %1</source>
        <translation>Garantiert: %1</translation>
    </message>
    <message>
        <source>HNC always propagates %1.</source>
        <translation>HNC propagiert %1 immer.</translation>
    </message>
    <message>
        <source>HNC copies a type only in the mode Propagate.</source>
        <translation>HNC kopiert einen Typ nur im Modus Propagate.</translation>
    </message>
    <message>
        <source>HNC copies the binding to all namespaces below %1.</source>
        <translation>HNC kopiert die Bindung in alle Namespaces unter %1.</translation>
    </message>
    <message>
        <source>HNC copies to one chosen subtree, not to %1.</source>
        <translation>HNC kopiert in einen gewählten Teilbaum, nicht in %1.</translation>
    </message>
    <message>
        <source>HNC deletes the copies and keeps their sources.</source>
        <translation>HNC löscht die Kopien und behält ihre Quellen.</translation>
    </message>
    <message>
        <source>HNC does not copy an object that has finalizers.</source>
        <translation>HNC kopiert kein Objekt, das Finalizer hat.</translation>
    </message>
    <message>
        <source>HNC does not copy an object that the platform makes for each namespace.</source>
        <translation>HNC kopiert kein Objekt, das die Plattform für jeden Namespace anlegt.</translation>
    </message>
    <message>
        <source>HNC does not copy the token of a service account.</source>
        <translation>HNC kopiert das Token eines Service-Accounts nicht.</translation>
    </message>
    <message>
        <source>HNC does not manage its parent %1, so it propagates nothing here or below.</source>
        <translation>HNC verwaltet seinen Eltern-Namespace %1 nicht und propagiert daher hier und darunter nichts.</translation>
    </message>
    <message>
        <source>HNC does not manage namespace %1.</source>
        <translation>HNC verwaltet Namespace %1 nicht.</translation>
    </message>
    <message>
        <source>HNC does not manage the name “%1”, so the tenant would stay New.</source>
        <translation>HNC verwaltet den Namen „%1“ nicht, daher bliebe der Mandant im Zustand New.</translation>
    </message>
    <message>
        <source>HNC does not propagate %1 now. This choice holds once it does.</source>
        <translation>HNC propagiert %1 derzeit nicht. Diese Wahl gilt, sobald es das tut.</translation>
    </message>
    <message>
        <source>HNC does not take != in a selector.</source>
        <translation>HNC erlaubt kein != in einem Selektor.</translation>
    </message>
    <message>
        <source>HNC events</source>
        <translation>HNC-Ereignisse</translation>
    </message>
    <message>
        <source>HNC has %1 as a root.</source>
        <translation>HNC führt %1 als Wurzel.</translation>
    </message>
    <message>
        <source>HNC has %1 under %2.</source>
        <translation>HNC führt %1 unter %2.</translation>
    </message>
    <message>
        <source>HNC has not yet deleted %1.</source>
        <translation>HNC hat %1 noch nicht gelöscht.</translation>
    </message>
    <message>
        <source>HNC has not yet made %1.</source>
        <translation>HNC hat %1 noch nicht erstellt.</translation>
    </message>
    <message>
        <source>HNC has not yet made namespace %1.</source>
        <translation>HNC hat Namespace %1 noch nicht erstellt.</translation>
    </message>
    <message>
        <source>HNC has not yet taken up the new mode of %1.</source>
        <translation>HNC hat den neuen Modus von %1 noch nicht übernommen.</translation>
    </message>
    <message>
        <source>HNC has not yet taken up the new parent of %1.</source>
        <translation>HNC hat den neuen Eltern-Namespace von %1 noch nicht übernommen.</translation>
    </message>
    <message>
        <source>HNC has reported nothing here lately.</source>
        <translation>HNC hat hier in letzter Zeit nichts gemeldet.</translation>
    </message>
    <message>
        <source>HNC is not installed here, so namespaces have no parents.</source>
        <translation>HNC ist hier nicht installiert, daher haben Namespaces keine Eltern.</translation>
    </message>
    <message>
        <source>HNC no longer lists %1.</source>
        <translation>HNC führt %1 nicht mehr auf.</translation>
    </message>
    <message numerus="yes">
        <source>HNC no longer propagates %1, as after a restart of TAPMS, which resets its list. What it had copied remains and goes stale: %n object(s).</source>
        <translation>
            <numerusform>HNC propagiert %1 nicht mehr, wie nach einem Neustart von TAPMS, der die Liste zurücksetzt. Bereits Kopiertes bleibt bestehen und veraltet: %n Objekt.</numerusform>
            <numerusform>HNC propagiert %1 nicht mehr, wie nach einem Neustart von TAPMS, der die Liste zurücksetzt. Bereits Kopiertes bleibt bestehen und veraltet: %n Objekte.</numerusform>
        </translation>
    </message>
    <message>
        <source>HNC no longer reports %1.</source>
        <translation>HNC meldet %1 nicht mehr.</translation>
    </message>
    <message>
        <source>HNC on this site does not manage the name %1.</source>
        <translation>HNC verwaltet den Namen %1 an diesem Standort nicht.</translation>
    </message>
    <message>
        <source>HNC on this site does not manage the name %1. Start it with “%2”.</source>
        <translation>HNC verwaltet den Namen %1 an diesem Standort nicht. Beginnen Sie ihn mit „%2“.</translation>
    </message>
    <message>
        <source>HNC propagates nothing here until the parent of %1 is repaired.</source>
        <translation>HNC propagiert hier nichts, bis der Eltern-Namespace von %1 repariert ist.</translation>
    </message>
    <message>
        <source>HNC reports the mode %1 for %2.</source>
        <translation>HNC meldet den Modus %1 für %2.</translation>
    </message>
    <message>
        <source>HNC still reports %1 for %2.</source>
        <translation>HNC meldet noch immer %1 für %2.</translation>
    </message>
    <message>
        <source>HNC takes no changes below %1 until the parent of that is repaired.</source>
        <translation>HNC nimmt unterhalb von %1 keine Änderungen an, bis dessen Eltern-Namespace repariert ist.</translation>
    </message>
    <message>
        <source>HNC takes one exception, not %1.</source>
        <translation>HNC erlaubt eine Ausnahme, nicht %1.</translation>
    </message>
    <message>
        <source>HSM</source>
        <translation>HSM</translation>
    </message>
    <message>
        <source>HSM Groups</source>
        <translation>HSM-Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>HSM answered %n second(s) ago</source>
        <translation>
            <numerusform>HSM hat vor %n Sekunde geantwortet</numerusform>
            <numerusform>HSM hat vor %n Sekunden geantwortet</numerusform>
        </translation>
    </message>
    <message>
        <source>HSM answered just now</source>
        <translation>HSM hat soeben geantwortet</translation>
    </message>
    <message>
        <source>HSM cannot change whether a group is exclusive, so TAPMS refuses this.</source>
        <translation>HSM kann nicht ändern, ob eine Gruppe exklusiv ist, daher lehnt TAPMS dies ab.</translation>
    </message>
    <message>
        <source>HSM cannot change whether a group is exclusive.</source>
        <translation>HSM kann nicht ändern, ob eine Gruppe exklusiv ist.</translation>
    </message>
    <message>
        <source>HSM does not keep the label “%1”, so the tenant would never settle: use lower-case letters, digits and - : . _</source>
        <translation>HSM behält das Label „%1“ nicht bei, daher würde der Mandant nie fertig: Verwenden Sie Kleinbuchstaben, Ziffern und - : . _</translation>
    </message>
    <message>
        <source>HSM does not know it</source>
        <translation>HSM kennt ihn nicht</translation>
    </message>
    <message>
        <source>HSM does not yet show %1 off.</source>
        <translation>HSM zeigt %1 noch nicht als ausgeschaltet.</translation>
    </message>
    <message>
        <source>HSM group %1</source>
        <translation>HSM-Gruppe %1</translation>
    </message>
    <message>
        <source>HSM group label</source>
        <translation>HSM-Gruppenlabel</translation>
    </message>
    <message>
        <source>HSM has a group for none of the cluster&apos;s tenants, but has groups for %1</source>
        <translation>HSM hat für keinen Mandanten des Clusters eine Gruppe, wohl aber für %1</translation>
    </message>
    <message>
        <source>HSM has no group “%1” with compute nodes, and slurmctld does not start without any.</source>
        <translation>HSM hat keine Gruppe „%1“ mit Rechenknoten, und ohne solche startet slurmctld nicht.</translation>
    </message>
    <message>
        <source>HSM has no node %1.</source>
        <translation>HSM hat keinen Knoten %1.</translation>
    </message>
    <message>
        <source>HSM has no node named %1.</source>
        <translation>HSM hat keinen Knoten namens %1.</translation>
    </message>
    <message numerus="yes">
        <source>HSM knows none of the %n node(s) of the cluster&apos;s tenants</source>
        <translation>
            <numerusform>HSM kennt den %n Knoten der Mandanten des Clusters nicht</numerusform>
            <numerusform>HSM kennt keinen der %n Knoten der Mandanten des Clusters</numerusform>
        </translation>
    </message>
    <message>
        <source>HSM partition %1</source>
        <translation>HSM-Partition %1</translation>
    </message>
    <message numerus="yes">
        <source>HSM shows %n node(s) off.</source>
        <translation>
            <numerusform>HSM zeigt %n Knoten als ausgeschaltet.</numerusform>
            <numerusform>HSM zeigt %n Knoten als ausgeschaltet.</numerusform>
        </translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP-Status %1</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Has edits</source>
        <translation>Enthält Bearbeitungen</translation>
    </message>
    <message>
        <source>Have TAPMS Make It Again</source>
        <translation>Von TAPMS neu erstellen lassen</translation>
    </message>
    <message>
        <source>Have the Slurm operator create it, by editing the SlurmCluster.</source>
        <translation>Lassen Sie ihn vom Slurm-Operator erstellen, indem Sie den SlurmCluster bearbeiten.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Helm ignores this “%1”, because the “&lt;&lt;” below it overrides it.</source>
        <translation>Helm ignoriert dieses „%1“, weil das „&lt;&lt;“ darunter es überschreibt.</translation>
    </message>
    <message>
        <source>Helm may print %1 with an exponent, as in 1e+06, unless it has quotes.</source>
        <translation>Ohne Anführungszeichen gibt Helm %1 womöglich mit Exponent aus, etwa als 1e+06.</translation>
    </message>
    <message>
        <source>Helm reads %1 as the boolean %2, but “%3” must be text.</source>
        <translation>Helm liest %1 als den Wahrheitswert %2, aber „%3“ muss Text sein.</translation>
    </message>
    <message>
        <source>Helm reads %1 as the number %2, but “%3” must be text.</source>
        <translation>Helm liest %1 als die Zahl %2, aber „%3“ muss Text sein.</translation>
    </message>
    <message>
        <source>Helm reads %1 as the number %2.</source>
        <translation>Helm liest %1 als die Zahl %2.</translation>
    </message>
    <message>
        <source>Helm values (*.yaml *.yml);;All files (*)</source>
        <translation>Helm-Values (*.yaml *.yml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>History of this object</source>
        <translation>Verlauf dieses Objekts</translation>
    </message>
    <message>
        <source>Hook “%1” needs an http(s) URL.</source>
        <translation>Hook „%1“ braucht eine http(s)-URL.</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Hooks</translation>
    </message>
    <message>
        <source>Host names</source>
        <translation>Hostnamen</translation>
    </message>
    <message>
        <source>Host prefix</source>
        <translation>Host-Präfix</translation>
    </message>
    <message>
        <source>How Slurm decides which jobs may displace which.</source>
        <translation>Wie Slurm entscheidet, welche Jobs welche verdrängen dürfen.</translation>
    </message>
    <message>
        <source>How Slurm knows which nodes are close. topology/tree reads topology.conf.</source>
        <translation>Woher Slurm weiß, welche Knoten nahe beieinander liegen. topology/tree liest topology.conf.</translation>
    </message>
    <message>
        <source>How a node finds all the processes of a job.</source>
        <translation>Wie ein Knoten alle Prozesse eines Jobs findet.</translation>
    </message>
    <message>
        <source>How daemons and commands prove who sent a message. All must agree.</source>
        <translation>Wie Daemons und Befehle nachweisen, wer eine Nachricht gesendet hat. Alle müssen dasselbe verwenden.</translation>
    </message>
    <message>
        <source>How many jobs the controller holds at once; further ones are rejected.</source>
        <translation>Wie viele Jobs der Controller gleichzeitig hält; weitere werden abgewiesen.</translation>
    </message>
    <message>
        <source>How many nodes the controller makes room for, dynamic ones included.</source>
        <translation>Für wie viele Knoten der Controller Platz vorsieht, dynamische eingeschlossen.</translation>
    </message>
    <message>
        <source>How many of a node&apos;s CPUs its jobs may use together.</source>
        <translation>Wie viele CPUs eines Knotens ihre Jobs zusammen nutzen dürfen.</translation>
    </message>
    <message>
        <source>How many steps one job may start.</source>
        <translation>Wie viele Schritte ein Job starten darf.</translation>
    </message>
    <message>
        <source>How many tasks a step may start on one node.</source>
        <translation>Wie viele Tasks ein Schritt auf einem Knoten starten darf.</translation>
    </message>
    <message>
        <source>How many there are.</source>
        <translation>Wie viele davon vorhanden sind.</translation>
    </message>
    <message>
        <source>How much a job&apos;s size counts towards priority.</source>
        <translation>Wie stark die Größe eines Jobs in die Priorität eingeht.</translation>
    </message>
    <message>
        <source>How much the QOS counts towards priority.</source>
        <translation>Wie stark die QOS in die Priorität eingeht.</translation>
    </message>
    <message>
        <source>How much the controller logs.</source>
        <translation>Wie ausführlich der Controller protokolliert.</translation>
    </message>
    <message>
        <source>How much the daemon on each node logs.</source>
        <translation>Wie ausführlich der Daemon auf jedem Knoten protokolliert.</translation>
    </message>
    <message>
        <source>How much the partition counts towards priority.</source>
        <translation>Wie stark die Partition in die Priorität eingeht.</translation>
    </message>
    <message>
        <source>How much unused share counts towards priority.</source>
        <translation>Wie stark ein ungenutzter Anteil in die Priorität eingeht.</translation>
    </message>
    <message>
        <source>How much waiting counts towards priority.</source>
        <translation>Wie stark die Wartezeit in die Priorität eingeht.</translation>
    </message>
    <message>
        <source>How nodes measure the energy that jobs use.</source>
        <translation>Wie Knoten den Energieverbrauch von Jobs messen.</translation>
    </message>
    <message>
        <source>How soon past usage counts half towards fair share.</source>
        <translation>Nach welcher Zeit frühere Nutzung nur noch halb in den Fair Share eingeht.</translation>
    </message>
    <message>
        <source>How tasks are bound to CPUs and confined.</source>
        <translation>Wie Tasks an CPUs gebunden und eingegrenzt werden.</translation>
    </message>
    <message>
        <source>How the CPU time and memory of tasks are measured.</source>
        <translation>Wie CPU-Zeit und Speicher von Tasks gemessen werden.</translation>
    </message>
    <message>
        <source>How the credentials of job steps are signed.</source>
        <translation>Wie die Berechtigungsnachweise von Jobschritten signiert werden.</translation>
    </message>
    <message>
        <source>How waiting jobs are ordered: by arrival, or by weighted factors.</source>
        <translation>Wie wartende Jobs geordnet werden: nach Eingang oder nach gewichteten Faktoren.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>If TAPMS leaves it behind, Tenure deletes it.</source>
        <translation>Lässt TAPMS sie zurück, löscht Tenure sie.</translation>
    </message>
    <message>
        <source>If submitted under your draft</source>
        <translation>Bei Einreichung nach Ihrem Entwurf</translation>
    </message>
    <message>
        <source>If this fails: %1.</source>
        <translation>Falls dies fehlschlägt: %1.</translation>
    </message>
    <message>
        <source>If this fails: as for the step before.</source>
        <translation>Falls dies fehlschlägt: wie beim vorigen Schritt.</translation>
    </message>
    <message numerus="yes">
        <source>If today&apos;s %n pod(s) were submitted again, %1. Pods that run now stay where they are.</source>
        <translation>
            <numerusform>Würde der %n derzeitige Pod erneut eingereicht, ergäbe sich: %1. Laufende Pods bleiben, wo sie sind.</numerusform>
            <numerusform>Würden die %n derzeitigen Pods erneut eingereicht, ergäbe sich: %1. Laufende Pods bleiben, wo sie sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>If you may not list namespaces and some of yours are missing, name them here. Those below them are found too.</source>
        <translation>Wenn Sie keine Namespaces auflisten dürfen und einige Ihrer eigenen fehlen, geben Sie diese hier an. Die darunterliegenden werden mit gefunden.</translation>
    </message>
    <message>
        <source>Illegal parent</source>
        <translation>Unzulässig eingeordnet</translation>
    </message>
    <message>
        <source>Impact on today&apos;s pods, if submitted again</source>
        <translation>Auswirkung auf die derzeitigen Pods bei erneutem Einreichen</translation>
    </message>
    <message>
        <source>Import Manifests</source>
        <translation>Manifeste importieren</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>In %1, text follows the last bracket.</source>
        <translation>In %1 folgt Text auf die letzte Klammer.</translation>
    </message>
    <message>
        <source>In a cycle</source>
        <translation>In einem Zyklus</translation>
    </message>
    <message>
        <source>In line %1 of %2: %3</source>
        <translation>In Zeile %1 von %2: %3</translation>
    </message>
    <message>
        <source>In the repository uss-config-management, commit group_vars/%1/slurm.yml with:
%2</source>
        <translation>Committen Sie im Repository uss-config-management die Datei group_vars/%1/slurm.yml mit:
%2</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>Belegt: %1</translation>
    </message>
    <message>
        <source>Include must begin its line and be followed by one file name, without quotes.</source>
        <translation>Include muss am Zeilenanfang stehen, gefolgt von einem Dateinamen ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Including %1 goes past the limit of %L2 includes or %L3 lines.</source>
        <translation>Das Einbinden von %1 überschreitet die Grenze von %L2 Includes oder %L3 Zeilen.</translation>
    </message>
    <message>
        <source>It always has %1 and %2.</source>
        <translation>Er hat immer %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>It cannot go while it has the subnamespace(s) %1.</source>
        <translation>
            <numerusform>Er lässt sich nicht löschen, solange er den Subnamespace %1 hat.</numerusform>
            <numerusform>Er lässt sich nicht löschen, solange er die Subnamespaces %1 hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>It does not hold clusters, users and contexts.</source>
        <translation>Sie enthält keine Cluster, Benutzer und Kontexte.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Es endete mit Status %1.</translation>
    </message>
    <message>
        <source>It fits every limit from that queue up to root.</source>
        <translation>Er hält jedes Limit von dieser Queue bis hinauf zu root ein.</translation>
    </message>
    <message>
        <source>It gave neither a token nor a certificate.</source>
        <translation>Es hat weder ein Token noch ein Zertifikat geliefert.</translation>
    </message>
    <message>
        <source>It generates the files from the templates and the nodes of the HSM group.</source>
        <translation>Er generiert die Dateien aus den Vorlagen und den Knoten der HSM-Gruppe.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>It has a node, and counts against the limits of that queue and those above it.</source>
        <translation>Er hat einen Knoten und wird auf die Limits dieser Queue und der Queues darüber angerechnet.</translation>
    </message>
    <message>
        <source>It has no cluster “%1”.</source>
        <translation>Sie hat keinen Cluster „%1“.</translation>
    </message>
    <message>
        <source>It has no context “%1”.</source>
        <translation>Sie hat keinen Kontext „%1“.</translation>
    </message>
    <message>
        <source>It has no user “%1”.</source>
        <translation>Sie hat keinen Benutzer „%1“.</translation>
    </message>
    <message>
        <source>It holds no manifest.</source>
        <translation>Die Datei enthält kein Manifest.</translation>
    </message>
    <message>
        <source>It holds none of the types that HNC lists.</source>
        <translation>Er enthält keinen der Typen, die HNC aufführt.</translation>
    </message>
    <message>
        <source>It is a subnamespace of %1, which has no anchor for it. Nothing keeps it from being deleted.</source>
        <translation>Er ist ein Subnamespace von %1, wo sein Anker fehlt. Nichts schützt ihn vor dem Löschen.</translation>
    </message>
    <message>
        <source>It is added to Tenant %1, and TAPMS makes it.</source>
        <translation>Er wird zu Tenant %1 hinzugefügt, und TAPMS erstellt ihn.</translation>
    </message>
    <message>
        <source>It is its own ancestor (%1), so HNC propagates nothing here or below.</source>
        <translation>Er ist sein eigener Vorfahr (%1), daher propagiert HNC hier und darunter nichts.</translation>
    </message>
    <message>
        <source>It is kept, but loses what it inherited from %1.</source>
        <translation>Er bleibt erhalten, verliert aber, was er von %1 geerbt hat.</translation>
    </message>
    <message>
        <source>It is marked so that HNC copies it to no tenant&apos;s namespace.</source>
        <translation>Sie ist so markiert, dass HNC sie in keinen Namespace eines Mandanten kopiert.</translation>
    </message>
    <message>
        <source>It is not JSON: %1</source>
        <translation>Das ist kein JSON: %1</translation>
    </message>
    <message>
        <source>It is not JSON: an item of a list is missing.</source>
        <translation>Es ist kein JSON: In einer Liste fehlt ein Element.</translation>
    </message>
    <message>
        <source>It is not installed, or not executable.</source>
        <translation>Es ist nicht installiert oder nicht ausführbar.</translation>
    </message>
    <message>
        <source>It is there already.</source>
        <translation>Er ist bereits dort.</translation>
    </message>
    <message>
        <source>It is too large for 64 bits.</source>
        <translation>Der Wert ist zu groß für 64 Bit.</translation>
    </message>
    <message>
        <source>It joins the application %1, whose first pod, %2, settled the queue and the user (%3).</source>
        <translation>Er gehört zur Anwendung %1, deren erster Pod, %2, die Queue und den Benutzer (%3) festgelegt hat.</translation>
    </message>
    <message>
        <source>It lets users other than root run jobs. Whoever can read Secrets in %1 can then read its passwords.</source>
        <translation>Damit können auch andere Benutzer als root Jobs ausführen. Wer Secrets in %1 lesen darf, kann dann ihre Passwörter lesen.</translation>
    </message>
    <message>
        <source>It may also hold %1, which could not be listed.</source>
        <translation>Er enthält womöglich auch %1, was sich nicht auflisten ließ.</translation>
    </message>
    <message>
        <source>It needs %1, but %2 is %3, of which %4 is in use by %5.</source>
        <translation>Er braucht %1, aber %2 beträgt %3; davon ist %4 durch %5 belegt.</translation>
    </message>
    <message>
        <source>It needs %1, but %2 is %3.</source>
        <translation>Er braucht %1, aber %2 beträgt %3.</translation>
    </message>
    <message>
        <source>It needs a terminal (interactiveMode: Always).</source>
        <translation>Es braucht ein Terminal (interactiveMode: Always).</translation>
    </message>
    <message>
        <source>It printed no ExecCredential of %1.</source>
        <translation>Es hat kein ExecCredential von %1 ausgegeben.</translation>
    </message>
    <message>
        <source>It runs all the same, because it was placed under earlier rules.</source>
        <translation>Er läuft dennoch, weil er nach früheren Regeln platziert wurde.</translation>
    </message>
    <message>
        <source>It runs in %1, with the nodes of HSM group %2.</source>
        <translation>Er läuft in %1, mit den Knoten der HSM-Gruppe %2.</translation>
    </message>
    <message>
        <source>It said: “%1”.</source>
        <translation>Seine Meldung: „%1“.</translation>
    </message>
    <message>
        <source>It sets as-uid, as-groups or as-user-extra without “as”.</source>
        <translation>Sie setzt as-uid, as-groups oder as-user-extra ohne „as“.</translation>
    </message>
    <message>
        <source>It sets both %1 and %1-data.</source>
        <translation>Sie setzt sowohl %1 als auch %1-data.</translation>
    </message>
    <message>
        <source>It sets both a certificate-authority and insecure-skip-tls-verify.</source>
        <translation>Sie setzt sowohl certificate-authority als auch insecure-skip-tls-verify.</translation>
    </message>
    <message>
        <source>It sets no current-context.</source>
        <translation>Sie setzt keinen current-context.</translation>
    </message>
    <message>
        <source>It shares values with %1 through YAML anchors. The form changes this tenant alone; to change them all, edit the YAML.</source>
        <translation>Er teilt über YAML-Anker Werte mit %1. Das Formular ändert nur diesen Mandanten; um alle zu ändern, bearbeiten Sie das YAML.</translation>
    </message>
    <message numerus="yes">
        <source>It would be one application too many: %1 is %n application(s), taken by %2.</source>
        <translation>
            <numerusform>Das wäre eine Anwendung zu viel: %1 beträgt %n Anwendung, belegt durch %2.</numerusform>
            <numerusform>Das wäre eine Anwendung zu viel: %1 beträgt %n Anwendungen, belegt durch %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its %1-data is not base64.</source>
        <translation>Ihr Feld %1-data ist kein Base64.</translation>
    </message>
    <message>
        <source>Its Flux source or Kustomization is missing.</source>
        <translation>Seine Flux-Quelle oder Kustomization fehlt.</translation>
    </message>
    <message>
        <source>Its certificate-authority is not a PEM certificate.</source>
        <translation>Ihre certificate-authority ist kein PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>Its history lists those that it has.</source>
        <translation>Der Verlauf listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>Its identity provider has no https:// address for renewing the id-token.</source>
        <translation>Ihr Identitätsanbieter hat keine Adresse mit https://, um das id-token zu erneuern.</translation>
    </message>
    <message>
        <source>Its model, which jobs can ask for.</source>
        <translation>Ihr Modell, das Jobs anfordern können.</translation>
    </message>
    <message>
        <source>Its name is also that of its namespace.</source>
        <translation>Sein Name ist auch der seines Namespaces.</translation>
    </message>
    <message>
        <source>Its nodes change, and before Slurm 24.11 reconfiguring would then kill the controller.</source>
        <translation>Seine Knoten ändern sich, und vor Slurm 24.11 brächte das Neukonfigurieren dann den Controller zum Absturz.</translation>
    </message>
    <message>
        <source>Its nodes: host lists and node sets, or ALL.</source>
        <translation>Ihre Knoten: Hostlisten und Knotenmengen oder ALL.</translation>
    </message>
    <message>
        <source>Its oidc auth-provider needs idp-issuer-url and client-id.</source>
        <translation>Ihr auth-provider oidc braucht idp-issuer-url und client-id.</translation>
    </message>
    <message>
        <source>Its parent %1 does not exist, so HNC propagates nothing here or below.</source>
        <translation>Sein Eltern-Namespace %1 existiert nicht, daher propagiert HNC hier und darunter nichts.</translation>
    </message>
    <message>
        <source>Its parent rule, which yields the queue above</source>
        <translation>Ihre Elternregel, die die Queue darüber liefert</translation>
    </message>
    <message>
        <source>Its pods get another affinity than the file says.</source>
        <translation>Seine Pods erhalten eine andere Affinität als in der Datei angegeben.</translation>
    </message>
    <message>
        <source>Its pods get other tolerations than the file says.</source>
        <translation>Seine Pods erhalten andere Tolerations als in der Datei angegeben.</translation>
    </message>
    <message numerus="yes">
        <source>Its pods may use %1 of %n node(s): %2.</source>
        <translation>
            <numerusform>Seine Pods dürfen %1 von %n Knoten nutzen: %2.</numerusform>
            <numerusform>Seine Pods dürfen %1 von %n Knoten nutzen: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pods may use no node of this cluster.</source>
        <translation>Seine Pods dürfen keinen Knoten dieses Clusters nutzen.</translation>
    </message>
    <message>
        <source>Its share in the priority of its jobs.</source>
        <translation>Ihr Anteil an der Priorität ihrer Jobs.</translation>
    </message>
    <message>
        <source>Its status equals its spec (state %1).</source>
        <translation>Sein Status entspricht seiner Spec (Zustand %1).</translation>
    </message>
    <message>
        <source>Job %1 does not exist, so it cannot be run again.</source>
        <translation>Job %1 existiert nicht und lässt sich daher nicht erneut ausführen.</translation>
    </message>
    <message>
        <source>Job %1 is running.</source>
        <translation>Job %1 läuft.</translation>
    </message>
    <message>
        <source>Job %1/%2 failed: %3.</source>
        <translation>Job %1/%2 ist fehlgeschlagen: %3.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Jobs need one. A PartitionName line defines it.</source>
        <translation>Jobs brauchen eine. Eine PartitionName-Zeile definiert sie.</translation>
    </message>
    <message>
        <source>Jobs of partitions in a higher tier are always considered first.</source>
        <translation>Jobs aus Partitionen einer höheren Stufe werden immer zuerst berücksichtigt.</translation>
    </message>
    <message>
        <source>KMS</source>
        <translation>KMS</translation>
    </message>
    <message>
        <source>KMS needs a key name and a key type.</source>
        <translation>KMS braucht einen Schlüsselnamen und einen Schlüsseltyp.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Keep %1 drained in Slurm cluster %2</source>
        <translation>%1 in Slurm-Cluster %2 auf Drain belassen</translation>
    </message>
    <message>
        <source>Keep Editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Keep It Out</source>
        <translation>Kopie fernhalten</translation>
    </message>
    <message>
        <source>Keep It Running on a Placeholder Node</source>
        <translation>Mit einem Platzhalterknoten weiterbetreiben</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Keep One of Each</source>
        <translation>Doppelte entfernen</translation>
    </message>
    <message>
        <source>Keep a key in Vault</source>
        <translation>Einen Schlüssel in Vault verwahren</translation>
    </message>
    <message>
        <source>Keep and Leave</source>
        <translation>Behalten und verlassen</translation>
    </message>
    <message>
        <source>Key name</source>
        <translation>Schlüsselname</translation>
    </message>
    <message>
        <source>Key of toleration %1</source>
        <translation>Schlüssel von Toleration %1</translation>
    </message>
    <message>
        <source>Key type</source>
        <translation>Schlüsseltyp</translation>
    </message>
    <message>
        <source>Keycloak</source>
        <translation>Keycloak</translation>
    </message>
    <message>
        <source>Keycloak address</source>
        <translation>Keycloak-Adresse</translation>
    </message>
    <message>
        <source>Keycloak group %1</source>
        <translation>Keycloak-Gruppe %1</translation>
    </message>
    <message>
        <source>Keycloak group %1 is deleted.</source>
        <translation>Die Keycloak-Gruppe %1 wird gelöscht.</translation>
    </message>
    <message>
        <source>Keys with values are expected here, in “%1”.</source>
        <translation>Hier, in „%1“, werden Schlüssel mit Werten erwartet.</translation>
    </message>
    <message numerus="yes">
        <source>Kills %n job(s) in Slurm cluster %1, whose partition, nodes or saved state go away: %2.</source>
        <translation>
            <numerusform>Bricht %n Job in Slurm-Cluster %1 ab, dessen Partition, Knoten oder gespeicherter Zustand wegfallen: %2.</numerusform>
            <numerusform>Bricht %n Jobs in Slurm-Cluster %1 ab, deren Partition, Knoten oder gespeicherter Zustand wegfallen: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Kubernetes does not let you %1.</source>
        <translation>Kubernetes erlaubt Ihnen Folgendes nicht: %1.</translation>
    </message>
    <message>
        <source>Kubernetes has %1.</source>
        <translation>Kubernetes kennt %1.</translation>
    </message>
    <message>
        <source>Kubernetes is deleting its contents.</source>
        <translation>Kubernetes löscht gerade seinen Inhalt.</translation>
    </message>
    <message>
        <source>Kubernetes is deleting the contents of %1.</source>
        <translation>Kubernetes löscht gerade den Inhalt von %1.</translation>
    </message>
    <message>
        <source>Kubernetes takes up to a minute to update a running pod&apos;s files.</source>
        <translation>Kubernetes braucht bis zu einer Minute, um die Dateien eines laufenden Pods zu aktualisieren.</translation>
    </message>
    <message>
        <source>LOSS: %1</source>
        <translation>VERLUST: %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Label Pods with %1</source>
        <translation>Pods das Label %1 geben</translation>
    </message>
    <message>
        <source>Label Pods with an Empty Parent Queue</source>
        <translation>Pods eine leere Eltern-Queue als Label geben</translation>
    </message>
    <message>
        <source>Label pods that name no queue</source>
        <translation>Pods, die keine Queue nennen, ein Label geben</translation>
    </message>
    <message>
        <source>Labelled namespaces</source>
        <translation>Namespaces mit Labels</translation>
    </message>
    <message>
        <source>Labels that jobs and node sets can select nodes by.</source>
        <translation>Merkmale, nach denen Jobs und Knotenmengen Knoten auswählen können.</translation>
    </message>
    <message>
        <source>Landlord</source>
        <translation>Landlord</translation>
    </message>
    <message>
        <source>Landlord defines the tenants of a Kubernetes cluster in a Helm values file.</source>
        <translation>Landlord definiert die Mandanten eines Kubernetes-Clusters in einer Values-Datei für Helm.</translation>
    </message>
    <message>
        <source>Landlord tenants</source>
        <translation>Landlord-Mandanten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>Unverändert lassen</translation>
    </message>
    <message>
        <source>Leave This Site</source>
        <translation>Diesen Standort verlassen</translation>
    </message>
    <message>
        <source>Left to you afterwards</source>
        <translation>Danach bleibt für Sie zu tun</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Let group %1 read its Tenant</source>
        <translation>Der Gruppe %1 erlauben, ihren Tenant zu lesen</translation>
    </message>
    <message>
        <source>Let pods name their own user</source>
        <translation>Pods dürfen ihren Benutzer selbst angeben</translation>
    </message>
    <message>
        <source>Lets a Deployment&apos;s or Job&apos;s pods keep the user who created it.</source>
        <translation>So behalten die Pods eines Deployments oder Jobs den Benutzer, der es erstellt hat.</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Line %1 has a line break other than LF or CRLF, so the form cannot edit this text.</source>
        <translation>Zeile %1 enthält einen anderen Zeilenumbruch als LF oder CRLF, daher kann das Formular diesen Text nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Line %1 of the cray CLI&apos;s settings in %2 is not TOML.</source>
        <translation>Zeile %1 der Einstellungen der cray-CLI in %2 ist kein TOML.</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Line %1: the YAML cannot be read: %2.</source>
        <translation>Zeile %1: Das YAML ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>Line number</source>
        <translation>Zeilennummer</translation>
    </message>
    <message>
        <source>List %1 as a Child</source>
        <translation>%1 als Kind aufführen</translation>
    </message>
    <message>
        <source>List the nodes.</source>
        <translation>Listet die Knoten auf.</translation>
    </message>
    <message>
        <source>List the tenants that may use a host name.</source>
        <translation>Listet die Mandanten auf, die einen Hostnamen verwenden dürfen.</translation>
    </message>
    <message>
        <source>List the tenants.</source>
        <translation>Listet die Mandanten auf.</translation>
    </message>
    <message>
        <source>List your changes to the site, or print one.</source>
        <translation>Listet Ihre Änderungen am Standort auf oder gibt eine davon aus.</translation>
    </message>
    <message>
        <source>Listed twice, which leaves the tenant New for ever: %1.</source>
        <translation>Zweimal aufgeführt, wodurch der Mandant für immer im Zustand New bleibt: %1.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Live Pod</source>
        <translation>Vorhandener Pod</translation>
    </message>
    <message>
        <source>Live, without HSM</source>
        <translation>Live, ohne HSM</translation>
    </message>
    <message>
        <source>Loading Slurm clusters…</source>
        <translation>Slurm-Cluster werden geladen…</translation>
    </message>
    <message>
        <source>Loading namespaces…</source>
        <translation>Namespaces werden geladen…</translation>
    </message>
    <message>
        <source>Loading nodes…</source>
        <translation>Knoten werden geladen…</translation>
    </message>
    <message>
        <source>Loading objects…</source>
        <translation>Objekte werden geladen…</translation>
    </message>
    <message>
        <source>Loading pods…</source>
        <translation>Pods werden geladen…</translation>
    </message>
    <message>
        <source>Loading propagated types…</source>
        <translation>Propagierte Typen werden geladen…</translation>
    </message>
    <message>
        <source>Loading queues…</source>
        <translation>Queues werden geladen…</translation>
    </message>
    <message>
        <source>Loading sources…</source>
        <translation>Quellen werden geladen…</translation>
    </message>
    <message>
        <source>Loading tenants…</source>
        <translation>Mandanten werden geladen…</translation>
    </message>
    <message>
        <source>Loading the schema…</source>
        <translation>Das Schema wird geladen…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Local Slurm editor</source>
        <translation>Lokaler Slurm-Editor</translation>
    </message>
    <message>
        <source>Local files</source>
        <translation>Lokale Dateien</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Logging</source>
        <translation>Protokollierung</translation>
    </message>
    <message>
        <source>Look at its Deployment.</source>
        <translation>Sehen Sie sich sein Deployment an.</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Wird ermittelt…</translation>
    </message>
    <message>
        <source>Loss: %1</source>
        <translation>Verlust: %1</translation>
    </message>
    <message>
        <source>Make HSM Match the Tenant</source>
        <translation>HSM an den Mandanten angleichen</translation>
    </message>
    <message>
        <source>Make It a List</source>
        <translation>In Liste umwandeln</translation>
    </message>
    <message>
        <source>Make It a R&amp;oot</source>
        <translation>Zur &amp;Wurzel machen</translation>
    </message>
    <message>
        <source>Make It a Root</source>
        <translation>Zur Wurzel machen</translation>
    </message>
    <message>
        <source>Make a CFS configuration whose USS layers use that commit, and a BOS session template that uses it.</source>
        <translation>Erstellen Sie eine CFS-Konfiguration, deren USS-Layer diesen Commit verwenden, und ein BOS-Session-Template mit dieser Konfiguration.</translation>
    </message>
    <message>
        <source>Make a role that reads Tenant %1 alone</source>
        <translation>Eine Rolle erstellen, die nur Tenant %1 lesen darf</translation>
    </message>
    <message>
        <source>Make an edit and press Review. Its steps appear here.</source>
        <translation>Bearbeiten Sie etwas, und wählen Sie „Prüfen“. Die Schritte erscheinen hier.</translation>
    </message>
    <message>
        <source>Make each pod its own application</source>
        <translation>Jeden Pod als eigene Anwendung führen</translation>
    </message>
    <message>
        <source>Make it a parent or rename it first.</source>
        <translation>Machen Sie sie zuerst zur Eltern-Queue, oder benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Make namespace %1 a root</source>
        <translation>Namespace %1 zur Wurzel machen</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>Manifests (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Manifeste (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Marks nodes as out of service without touching their NodeName lines.</source>
        <translation>Markiert Knoten als außer Betrieb, ohne ihre NodeName-Zeilen zu ändern.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>Match the First Resource</source>
        <translation>An die erste Ressource angleichen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Stimmt überein</translation>
    </message>
    <message>
        <source>MaxNodeCount must be a number that has room for all the nodes.</source>
        <translation>MaxNodeCount muss eine Zahl sein, die für alle Knoten ausreicht.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Maximum: %1</source>
        <translation>Maximum: %1</translation>
    </message>
    <message>
        <source>May veto the change</source>
        <translation>Darf die Änderung verhindern</translation>
    </message>
    <message>
        <source>MemSpecLimit leaves no memory for jobs, so Slurm ignores it.</source>
        <translation>MemSpecLimit lässt keinen Speicher für Jobs übrig, daher ignoriert Slurm die Angabe.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory quota</source>
        <translation>Speicherkontingent</translation>
    </message>
    <message>
        <source>Merge Them</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge them into your file.</source>
        <translation>Übernehmen Sie sie in Ihre Datei.</translation>
    </message>
    <message>
        <source>MiB kept for the system and not given to jobs.</source>
        <translation>MiB, die dem System vorbehalten sind und nicht an Jobs gehen.</translation>
    </message>
    <message>
        <source>MiB of memory. A node that reports less is drained.</source>
        <translation>Speicher in MiB. Ein Knoten, der weniger meldet, wird auf Drain gesetzt.</translation>
    </message>
    <message>
        <source>MiB of temporary disk.</source>
        <translation>Temporärer Plattenplatz in MiB.</translation>
    </message>
    <message>
        <source>MiB that a job gets for each CPU unless it asks otherwise.</source>
        <translation>MiB, die ein Job je CPU erhält, sofern er nichts anderes anfordert.</translation>
    </message>
    <message>
        <source>MiB that a job gets for each GPU unless it asks otherwise.</source>
        <translation>MiB, die ein Job je GPU erhält, sofern er nichts anderes anfordert.</translation>
    </message>
    <message>
        <source>MiB that a job gets on each node unless it asks otherwise.</source>
        <translation>MiB, die ein Job je Knoten erhält, sofern er nichts anderes anfordert.</translation>
    </message>
    <message>
        <source>Minutes that a job may run past its time limit.</source>
        <translation>Minuten, die ein Job sein Zeitlimit überziehen darf.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Move It Below</source>
        <translation>Darunter verschieben</translation>
    </message>
    <message>
        <source>Move Rule Down</source>
        <translation>Regel nach unten</translation>
    </message>
    <message>
        <source>Move Rule Up</source>
        <translation>Regel nach oben</translation>
    </message>
    <message>
        <source>Move Them from %1</source>
        <translation>Von %1 hierher verschieben</translation>
    </message>
    <message>
        <source>Move namespace %1 under %2</source>
        <translation>Namespace %1 unter %2 verschieben</translation>
    </message>
    <message>
        <source>Move to a Line of Its Own</source>
        <translation>In eine eigene Zeile verschieben</translation>
    </message>
    <message>
        <source>Munge</source>
        <translation>Munge</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>NID</source>
        <translation>NID</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>KNOTEN</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>Name a subtree to copy to, or those to leave out.</source>
        <translation>Nennen Sie einen Teilbaum, in den kopiert wird, oder die auszulassenden.</translation>
    </message>
    <message>
        <source>Name clash</source>
        <translation>Namenskonflikt</translation>
    </message>
    <message>
        <source>Name clash in %1</source>
        <translation>Namenskonflikt in %1</translation>
    </message>
    <message>
        <source>Name it in Site Settings, or with --gateway or TENURE_GATEWAY.</source>
        <translation>Geben Sie es in den Standorteinstellungen an oder mit --gateway oder TENURE_GATEWAY.</translation>
    </message>
    <message>
        <source>Name its certificate authority in Site Settings, or with --gateway-ca or TENURE_GATEWAY_CA.</source>
        <translation>Geben Sie seine Zertifizierungsstelle in den Standorteinstellungen an oder mit --gateway-ca oder TENURE_GATEWAY_CA.</translation>
    </message>
    <message>
        <source>Name of hook %1</source>
        <translation>Name von Hook %1</translation>
    </message>
    <message>
        <source>Name one with --kubeconfig or KUBECONFIG.</source>
        <translation>Geben Sie eine mit --kubeconfig oder KUBECONFIG an.</translation>
    </message>
    <message>
        <source>Names a set of nodes, for use in partitions.</source>
        <translation>Benennt eine Menge von Knoten zur Verwendung in Partitionen.</translation>
    </message>
    <message>
        <source>Names on this site start with “%1”.</source>
        <translation>Namen beginnen an diesem Standort mit „%1“.</translation>
    </message>
    <message>
        <source>Names on this site start with “%1”. The value validTenantNamePrefix in the cray-hnc-manager chart sets that.</source>
        <translation>Namen beginnen an diesem Standort mit „%1“. Das legt der Wert validTenantNamePrefix im Chart cray-hnc-manager fest.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Namespace %1</source>
        <translation>Namespace %1</translation>
    </message>
    <message>
        <source>Namespace %1 belongs to no tenant. Delete it once nothing in it is needed.</source>
        <translation>Namespace %1 gehört zu keinem Mandanten. Löschen Sie ihn, sobald nichts darin mehr gebraucht wird.</translation>
    </message>
    <message>
        <source>Namespace %1 has another owner now, so all of that tenant is left as it is.</source>
        <translation>Namespace %1 hat jetzt einen anderen Besitzer, daher bleibt alles von diesem Mandanten unverändert.</translation>
    </message>
    <message>
        <source>Namespace %1 is being deleted.</source>
        <translation>Namespace %1 wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>Namespace %1 is deleted, with all in it: %2.</source>
        <translation>Namespace %1 wird mit seinem gesamten Inhalt gelöscht: %2.</translation>
    </message>
    <message>
        <source>Namespace %1 is deleted, with anything in it.</source>
        <translation>Namespace %1 wird samt etwaigem Inhalt gelöscht.</translation>
    </message>
    <message>
        <source>Namespace %1 is gone.</source>
        <translation>Namespace %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Namespace %1 is named like a child of %2, which does not list it.</source>
        <translation>Namespace %1 heißt wie ein Kind von %2, ist dort aber nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Namespace %1 is no longer a subnamespace of %2.</source>
        <translation>Namespace %1 ist kein Subnamespace von %2 mehr.</translation>
    </message>
    <message>
        <source>Namespace %1 · user %2 · application %3</source>
        <translation>Namespace %1 · Benutzer %2 · Anwendung %3</translation>
    </message>
    <message>
        <source>Namespace commands</source>
        <translation>Befehle für den Namespace</translation>
    </message>
    <message>
        <source>Namespace status</source>
        <translation>Status des Namespaces</translation>
    </message>
    <message>
        <source>Namespace tree</source>
        <translation>Namespace-Baum</translation>
    </message>
    <message>
        <source>Namespace views</source>
        <translation>Ansichten des Namespaces</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namespaces</translation>
    </message>
    <message>
        <source>Namespaces, with commas between</source>
        <translation>Namespaces, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>New &amp;Rule</source>
        <translation>Neue &amp;Regel</translation>
    </message>
    <message>
        <source>New &amp;Values File…</source>
        <translation>&amp;Neue Values-Datei…</translation>
    </message>
    <message>
        <source>New &amp;Window</source>
        <translation>Neues &amp;Fenster</translation>
    </message>
    <message>
        <source>New Rule</source>
        <translation>Neue Regel</translation>
    </message>
    <message>
        <source>New Slurm Cluster</source>
        <translation>Neuer Slurm-Cluster</translation>
    </message>
    <message>
        <source>New Subnamespace of %1</source>
        <translation>Neuer Subnamespace von %1</translation>
    </message>
    <message>
        <source>New Tenant</source>
        <translation>Neuer Mandant</translation>
    </message>
    <message>
        <source>New Tenant &amp;Like This…</source>
        <translation>Neuer Mandant &amp;wie dieser…</translation>
    </message>
    <message>
        <source>New Tenant Like %1</source>
        <translation>Neuer Mandant wie %1</translation>
    </message>
    <message>
        <source>New Tenant…</source>
        <translation>Neuer Mandant…</translation>
    </message>
    <message>
        <source>New child namespace</source>
        <translation>Neuer Kind-Namespace</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>New name in %1</source>
        <translation>Neuer Name in %1</translation>
    </message>
    <message>
        <source>New parent</source>
        <translation>Neuer Eltern-Namespace</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next Steps</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>Next Steps…</source>
        <translation>Nächste Schritte…</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Nächstes Problem</translation>
    </message>
    <message>
        <source>No ACL here or above admits %1.</source>
        <translation>Keine ACL hier oder darüber lässt %1 zu.</translation>
    </message>
    <message>
        <source>No CSM gateway is set, so HSM cannot be asked about nodes.</source>
        <translation>Es ist kein CSM-Gateway festgelegt, daher kann HSM nicht nach Knoten gefragt werden.</translation>
    </message>
    <message>
        <source>No Changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>No HSM to ask for nodes</source>
        <translation>Kein HSM, das nach Knoten gefragt werden könnte</translation>
    </message>
    <message>
        <source>No Problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>No Slurm cluster</source>
        <translation>Kein Slurm-Cluster</translation>
    </message>
    <message>
        <source>No Slurm cluster has that in its name.</source>
        <translation>Kein Slurm-Cluster hat das in seinem Namen.</translation>
    </message>
    <message>
        <source>No Slurm cluster. It can have one once it has compute nodes.</source>
        <translation>Kein Slurm-Cluster. Er kann einen erhalten, sobald er Rechenknoten hat.</translation>
    </message>
    <message>
        <source>No Slurm clusters</source>
        <translation>Keine Slurm-Cluster</translation>
    </message>
    <message>
        <source>No Slurm clusters here</source>
        <translation>Hier gibt es keine Slurm-Cluster</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Kein Zugriff</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>No change is unfinished.</source>
        <translation>Keine Änderung ist unvollständig.</translation>
    </message>
    <message>
        <source>No change matches</source>
        <translation>Keine Änderung passt</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>Noch keine Änderungen</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>Kein Cluster</translation>
    </message>
    <message>
        <source>No cluster to connect to</source>
        <translation>Kein Cluster zum Verbinden</translation>
    </message>
    <message>
        <source>No fix for this line</source>
        <translation>Keine Korrektur für diese Zeile</translation>
    </message>
    <message>
        <source>No gateway is set.</source>
        <translation>Es ist kein Gateway festgelegt.</translation>
    </message>
    <message>
        <source>No inventory</source>
        <translation>Kein Inventar</translation>
    </message>
    <message>
        <source>No job runs on them.</source>
        <translation>Auf ihnen läuft kein Job.</translation>
    </message>
    <message>
        <source>No limit holds it back, so it is waiting for a node, or for the scheduler.</source>
        <translation>Kein Limit hält ihn zurück; er wartet also auf einen Knoten oder auf den Scheduler.</translation>
    </message>
    <message>
        <source>No limit; or 4, or 500m</source>
        <translation>Kein Limit; oder 4 oder 500m</translation>
    </message>
    <message>
        <source>No limit; or 8Gi</source>
        <translation>Kein Limit; oder 8Gi</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>No namespace gets a copy.</source>
        <translation>Kein Namespace erhält eine Kopie.</translation>
    </message>
    <message>
        <source>No namespace matches</source>
        <translation>Kein Namespace passt</translation>
    </message>
    <message>
        <source>No namespace selected</source>
        <translation>Kein Namespace ausgewählt</translation>
    </message>
    <message>
        <source>No namespaces here</source>
        <translation>Hier gibt es keine Namespaces</translation>
    </message>
    <message>
        <source>No node has the feature %1, so it adds none to %2.</source>
        <translation>Kein Knoten hat das Feature %1, daher fügt es %2 keinen hinzu.</translation>
    </message>
    <message>
        <source>No node is defined, and slurmctld needs at least one.</source>
        <translation>Es ist kein Knoten definiert, und slurmctld braucht mindestens einen.</translation>
    </message>
    <message>
        <source>No node is defined, so no job can run.</source>
        <translation>Es ist kein Knoten definiert, daher kann kein Job laufen.</translation>
    </message>
    <message>
        <source>No node is free.</source>
        <translation>Kein Knoten ist frei.</translation>
    </message>
    <message>
        <source>No node is named.</source>
        <translation>Es ist kein Knoten angegeben.</translation>
    </message>
    <message>
        <source>No node matches</source>
        <translation>Kein Knoten passt</translation>
    </message>
    <message>
        <source>No node selected</source>
        <translation>Kein Knoten ausgewählt</translation>
    </message>
    <message>
        <source>No nodes</source>
        <translation>Keine Knoten</translation>
    </message>
    <message>
        <source>No object has the name of one that it would inherit.</source>
        <translation>Kein Objekt heißt wie eines, das geerbt würde.</translation>
    </message>
    <message>
        <source>No object of this type has a namespace below it to go to.</source>
        <translation>Kein Objekt dieses Typs hat einen Namespace unter sich, in den es kopiert würde.</translation>
    </message>
    <message>
        <source>No objects here</source>
        <translation>Hier gibt es keine Objekte</translation>
    </message>
    <message>
        <source>No other tenant&apos;s exclusive group can hold these nodes.</source>
        <translation>Keine exklusive Gruppe eines anderen Mandanten kann diese Knoten enthalten.</translation>
    </message>
    <message>
        <source>No partition has Default=YES, so every job must name one.</source>
        <translation>Keine Partition hat Default=YES, daher muss jeder Job eine angeben.</translation>
    </message>
    <message>
        <source>No partition is defined, and slurmctld needs at least one.</source>
        <translation>Es ist keine Partition definiert, und slurmctld braucht mindestens eine.</translation>
    </message>
    <message>
        <source>No partition is defined, so no job can run.</source>
        <translation>Es ist keine Partition definiert, daher kann kein Job laufen.</translation>
    </message>
    <message>
        <source>No partition of Slurm cluster %1 has %2. Add them to one for jobs to use them.</source>
        <translation>Keine Partition von Slurm-Cluster %1 enthält %2. Fügen Sie sie einer hinzu, damit Jobs sie nutzen können.</translation>
    </message>
    <message>
        <source>No partitions</source>
        <translation>Keine Partitionen</translation>
    </message>
    <message>
        <source>No placement rules</source>
        <translation>Keine Platzierungsregeln</translation>
    </message>
    <message>
        <source>No plan yet</source>
        <translation>Noch kein Plan</translation>
    </message>
    <message>
        <source>No pod asks YuniKorn for “%1”, so this amount has no effect. Write “%2”.</source>
        <translation>Kein Pod fordert bei YuniKorn „%1“ an, daher hat diese Menge keine Wirkung. Schreiben Sie „%2“.</translation>
    </message>
    <message>
        <source>No pod matches</source>
        <translation>Kein Pod passt</translation>
    </message>
    <message>
        <source>No pod of the TAPMS operator is running in namespace %1.</source>
        <translation>Im Namespace %1 läuft kein Pod des TAPMS-Operators.</translation>
    </message>
    <message>
        <source>No pod on this cluster names the scheduler yunikorn.</source>
        <translation>Kein Pod in diesem Cluster nennt den Scheduler yunikorn.</translation>
    </message>
    <message>
        <source>No pods</source>
        <translation>Keine Pods</translation>
    </message>
    <message>
        <source>No pods here</source>
        <translation>Hier gibt es keine Pods</translation>
    </message>
    <message>
        <source>No policy limits its host names.</source>
        <translation>Keine Richtlinie beschränkt seine Hostnamen.</translation>
    </message>
    <message>
        <source>No problem matches</source>
        <translation>Kein Problem passt</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>No problems for Slurm %1</source>
        <translation>Keine Probleme für Slurm %1</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>No propagated types here</source>
        <translation>Hier gibt es keine propagierten Typen</translation>
    </message>
    <message>
        <source>No queue matches</source>
        <translation>Keine Queue passt</translation>
    </message>
    <message>
        <source>No queues here</source>
        <translation>Hier gibt es keine Queues</translation>
    </message>
    <message>
        <source>No quota applies here.</source>
        <translation>Hier gilt kein Kontingent.</translation>
    </message>
    <message>
        <source>No rights</source>
        <translation>Keine Rechte</translation>
    </message>
    <message>
        <source>No role binding gives anybody rights in %1. Cluster-wide roles still apply.</source>
        <translation>Keine Rollenbindung gibt jemandem Rechte in %1. Clusterweite Rollen gelten weiterhin.</translation>
    </message>
    <message>
        <source>No rule matches, so the pod is rejected.</source>
        <translation>Keine Regel greift, daher wird der Pod abgewiesen.</translation>
    </message>
    <message>
        <source>No slurmctld pod of Slurm cluster %1 is running.</source>
        <translation>Kein slurmctld-Pod von Slurm-Cluster %1 läuft.</translation>
    </message>
    <message>
        <source>No sources here</source>
        <translation>Hier gibt es keine Quellen</translation>
    </message>
    <message>
        <source>No switch leads to %1, so no job can span them.</source>
        <translation>Kein Switch verbindet %1, daher kann sich kein Job über sie erstrecken.</translation>
    </message>
    <message>
        <source>No tenant</source>
        <translation>Kein Mandant</translation>
    </message>
    <message>
        <source>No tenant (release)</source>
        <translation>Kein Mandant (freigeben)</translation>
    </message>
    <message>
        <source>No tenant can have %1: %2.</source>
        <translation>Kein Mandant kann %1 erhalten: %2.</translation>
    </message>
    <message>
        <source>No tenant can have it: %1.</source>
        <translation>Kein Mandant kann ihn erhalten: %1.</translation>
    </message>
    <message>
        <source>No tenant matches</source>
        <translation>Kein Mandant passt</translation>
    </message>
    <message>
        <source>No tenant may use %1.</source>
        <translation>Kein Mandant darf %1 verwenden.</translation>
    </message>
    <message>
        <source>No tenant without a Slurm cluster has compute nodes. Give one some first.</source>
        <translation>Kein Mandant ohne Slurm-Cluster hat Rechenknoten. Weisen Sie zuerst einem welche zu.</translation>
    </message>
    <message>
        <source>No tenants here</source>
        <translation>Hier gibt es keine Mandanten</translation>
    </message>
    <message>
        <source>No tenants yet</source>
        <translation>Noch keine Mandanten</translation>
    </message>
    <message>
        <source>No unfinished change is called %1.</source>
        <translation>Keine unvollständige Änderung heißt %1.</translation>
    </message>
    <message>
        <source>No user or group has a limit on this queue.</source>
        <translation>Kein Benutzer und keine Gruppe hat in dieser Queue ein Limit.</translation>
    </message>
    <message>
        <source>No values file is open</source>
        <translation>Keine Values-Datei geöffnet</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>NoHold cannot go with Contain or X11.</source>
        <translation>NoHold lässt sich nicht mit Contain oder X11 kombinieren.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemanden</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Node capacity and preemption are not modelled: a pod that fits its limits may still wait for a node.</source>
        <translation>Knotenkapazität und Verdrängung werden nicht modelliert: Ein Pod, der seine Limits einhält, kann dennoch auf einen Knoten warten.</translation>
    </message>
    <message>
        <source>Node map</source>
        <translation>Knotenkarte</translation>
    </message>
    <message>
        <source>Node set %1</source>
        <translation>Knotenmenge %1</translation>
    </message>
    <message>
        <source>Node states</source>
        <translation>Knotenzustände</translation>
    </message>
    <message>
        <source>Node table</source>
        <translation>Knotentabelle</translation>
    </message>
    <message>
        <source>NodeName=DEFAULT cannot have a %1.</source>
        <translation>NodeName=DEFAULT darf %1 nicht enthalten.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Nodes for %1</source>
        <translation>Knoten für %1</translation>
    </message>
    <message>
        <source>Nodes per tenant</source>
        <translation>Knoten je Mandant</translation>
    </message>
    <message>
        <source>Nodes that are never powered off for being idle.</source>
        <translation>Knoten, die nie wegen Leerlaufs ausgeschaltet werden.</translation>
    </message>
    <message>
        <source>Nodes with the lowest weight are given out first.</source>
        <translation>Knoten mit dem geringsten Gewicht werden zuerst vergeben.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None found.</source>
        <translation>Keine gefunden.</translation>
    </message>
    <message>
        <source>None of today&apos;s pods would fare differently if submitted again (%1 tried).</source>
        <translation>Keinem der derzeitigen Pods erginge es bei erneutem Einreichen anders (%1 geprüft).</translation>
    </message>
    <message>
        <source>None. The chart reserves it, and does not use it yet.</source>
        <translation>Keiner. Das Chart reserviert ihn, verwendet ihn aber noch nicht.</translation>
    </message>
    <message>
        <source>None; or tenants.example.edu</source>
        <translation>Keines; oder tenants.example.edu</translation>
    </message>
    <message>
        <source>Normalise Them</source>
        <translation>Normalisieren</translation>
    </message>
    <message>
        <source>Not all pods can be listed, so the use may be higher than shown.</source>
        <translation>Nicht alle Pods lassen sich auflisten, daher kann die Nutzung höher sein als gezeigt.</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Nicht bestätigt</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>Nicht aufgeführt</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>Nicht bereit: %1.</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Not saved yet.</source>
        <translation>Noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Not scheduled by YuniKorn</source>
        <translation>Nicht von YuniKorn eingeplant</translation>
    </message>
    <message>
        <source>Not the xname of a node, such as x1000c0s0b0n0: %1.</source>
        <translation>Kein Xname eines Knotens wie x1000c0s0b0n0: %1.</translation>
    </message>
    <message>
        <source>Not there yet</source>
        <translation>Noch nicht vorhanden</translation>
    </message>
    <message>
        <source>Not to</source>
        <translation>Nicht nach</translation>
    </message>
    <message>
        <source>Not tried, since TAPMS might call a hook.</source>
        <translation>Nicht versucht, da TAPMS einen Hook aufrufen könnte.</translation>
    </message>
    <message>
        <source>Note that %1 must stay drained in Slurm cluster %2</source>
        <translation>Vermerken, dass der Drain von %1 in Slurm-Cluster %2 bestehen bleiben muss</translation>
    </message>
    <message>
        <source>Note the rollout on ConfigMap %1</source>
        <translation>Den Rollout in der ConfigMap %1 vermerken</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Nothing applied yet</source>
        <translation>Noch nichts angewendet</translation>
    </message>
    <message>
        <source>Nothing binds here.</source>
        <translation>Hier gilt keine Begrenzung.</translation>
    </message>
    <message>
        <source>Nothing changes until you review and apply it.</source>
        <translation>Nichts ändert sich, bis Sie es prüfen und anwenden.</translation>
    </message>
    <message>
        <source>Nothing checked yet</source>
        <translation>Noch nichts geprüft</translation>
    </message>
    <message>
        <source>Nothing has that name</source>
        <translation>Nichts trägt diesen Namen</translation>
    </message>
    <message>
        <source>Nothing here needs a restart. Changes made to partitions with scontrol are lost.</source>
        <translation>Nichts hiervon erfordert einen Neustart. Mit scontrol vorgenommene Änderungen an Partitionen gehen verloren.</translation>
    </message>
    <message>
        <source>Nothing is copied</source>
        <translation>Es wird nichts kopiert</translation>
    </message>
    <message>
        <source>Nothing is created until you review and apply the draft.</source>
        <translation>Nichts wird erstellt, bis Sie den Entwurf prüfen und anwenden.</translation>
    </message>
    <message>
        <source>Nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>Nichts zu tun</translation>
    </message>
    <message>
        <source>Nothing was changed, and your draft is kept.</source>
        <translation>Es wurde nichts geändert, und Ihr Entwurf bleibt erhalten.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Nothing was undone. Remove the cause or wait, then finish the change.</source>
        <translation>Es wurde nichts rückgängig gemacht. Beheben Sie die Ursache oder warten Sie, und schließen Sie die Änderung dann ab.</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nirgendwohin</translation>
    </message>
    <message>
        <source>Number of free nodes</source>
        <translation>Anzahl freier Knoten</translation>
    </message>
    <message>
        <source>Object list</source>
        <translation>Objektliste</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On %1 (%2), as %3</source>
        <translation>Auf %1 (%2), als %3</translation>
    </message>
    <message>
        <source>On YuniKorn %1, a pod that names no queue asks for %2 even with the label turned off.</source>
        <translation>Bei YuniKorn %1 fordert ein Pod, der keine Queue nennt, %2 auch dann an, wenn das Label abgeschaltet ist.</translation>
    </message>
    <message>
        <source>On YuniKorn %1, a pod that names no queue asks for %2.</source>
        <translation>Bei YuniKorn %1 fordert ein Pod, der keine Queue nennt, %2 an.</translation>
    </message>
    <message>
        <source>On YuniKorn %1, such a pod still asks for %2.</source>
        <translation>Bei YuniKorn %1 fordert ein solcher Pod dennoch %2 an.</translation>
    </message>
    <message>
        <source>On a connected cluster that lacks the chart, create the tenants&apos; objects now.</source>
        <translation>Auf einem verbundenen Cluster ohne das Chart die Objekte der Mandanten jetzt erstellen.</translation>
    </message>
    <message>
        <source>Once this is deployed, the old namespace is deleted with all that is in it, and an empty one is made.</source>
        <translation>Sobald dies ausgerollt ist, wird der alte Namespace mit seinem gesamten Inhalt gelöscht und ein leerer erstellt.</translation>
    </message>
    <message>
        <source>One more than the highest index that a job array may have.</source>
        <translation>Um eins größer als der höchste Index, den ein Job-Array haben darf.</translation>
    </message>
    <message>
        <source>One namespace; empty for all</source>
        <translation>Ein Namespace; leer für alle</translation>
    </message>
    <message>
        <source>One object in it is larger than the limit of %1 MiB.</source>
        <translation>Ein Objekt darin überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>One of the commands above, with its operands.</source>
        <translation>Einer der obigen Befehle mit seinen Operanden.</translation>
    </message>
    <message>
        <source>One-time code</source>
        <translation>Einmalcode</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>Only if your site asks for one</source>
        <translation>Nur wenn Ihr Standort einen verlangt</translation>
    </message>
    <message>
        <source>Only nodes that are in no tenant and no Slurm cluster.</source>
        <translation>Nur Knoten, die zu keinem Mandanten und keinem Slurm-Cluster gehören.</translation>
    </message>
    <message>
        <source>Only one of the two files can be standard input.</source>
        <translation>Nur eine der beiden Dateien kann die Standardeingabe sein.</translation>
    </message>
    <message>
        <source>Only the site&apos;s own chart knows %1, so that is not in effect.</source>
        <translation>Nur das eigene Chart des Standorts kennt %1, daher ist das nicht wirksam.</translation>
    </message>
    <message>
        <source>Only this tenant&apos;s nodes, or changes.</source>
        <translation>Nur die Knoten oder Änderungen dieses Mandanten.</translation>
    </message>
    <message>
        <source>Only to</source>
        <translation>Nur nach</translation>
    </message>
    <message>
        <source>Only vcore takes the suffix m.</source>
        <translation>Nur vcore erlaubt das Suffix m.</translation>
    </message>
    <message>
        <source>Open &amp;File</source>
        <translation>&amp;Datei öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Kubeconfig…</source>
        <translation>&amp;Kubeconfig öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Tenant</source>
        <translation>M&amp;andant öffnen</translation>
    </message>
    <message>
        <source>Open Kubeconfig</source>
        <translation>Kubeconfig öffnen</translation>
    </message>
    <message>
        <source>Open Link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>Open Queues</source>
        <translation>Queues öffnen</translation>
    </message>
    <message>
        <source>Open a kubeconfig, or try the sandbox: a small CSM system on this machine.</source>
        <translation>Öffnen Sie eine Kubeconfig, oder probieren Sie die Sandbox aus: ein kleines CSM-System auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Open problems</source>
        <translation>Offene Probleme</translation>
    </message>
    <message>
        <source>Open tenant %1</source>
        <translation>Mandant %1 öffnen</translation>
    </message>
    <message>
        <source>Operator log</source>
        <translation>Protokoll des Operators</translation>
    </message>
    <message>
        <source>Operator of toleration %1</source>
        <translation>Operator von Toleration %1</translation>
    </message>
    <message>
        <source>Options for MPI, such as the ports reserved for it.</source>
        <translation>Optionen für MPI, etwa die dafür reservierten Ports.</translation>
    </message>
    <message>
        <source>Options for how the daemons use the network.</source>
        <translation>Optionen dafür, wie die Daemons das Netzwerk nutzen.</translation>
    </message>
    <message>
        <source>Options for starting tasks.</source>
        <translation>Optionen für das Starten von Tasks.</translation>
    </message>
    <message>
        <source>Options for working out priorities.</source>
        <translation>Optionen für das Berechnen von Prioritäten.</translation>
    </message>
    <message>
        <source>Options of the authentication plugin, such as MUNGE&apos;s socket.</source>
        <translation>Optionen des Authentifizierungs-Plugins, etwa der Socket von MUNGE.</translation>
    </message>
    <message>
        <source>Options of the controller, such as serving this configuration to nodes.</source>
        <translation>Optionen des Controllers, etwa das Ausliefern dieser Konfiguration an Knoten.</translation>
    </message>
    <message>
        <source>Options of the daemon on each node.</source>
        <translation>Optionen des Daemons auf jedem Knoten.</translation>
    </message>
    <message>
        <source>Options of the interconnect. vnis=LOW-HIGH must not overlap another cluster&apos;s range.</source>
        <translation>Optionen des Interconnects. vnis=VON-BIS darf sich nicht mit dem Bereich eines anderen Clusters überschneiden.</translation>
    </message>
    <message>
        <source>Options that tune the scheduler and backfilling.</source>
        <translation>Optionen zur Feinabstimmung von Scheduler und Backfilling.</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Weitere Limits</translation>
    </message>
    <message>
        <source>Otherwise TAPMS could hang, or delete a group that is not this tenant&apos;s.</source>
        <translation>Sonst könnte TAPMS hängen bleiben oder eine Gruppe löschen, die nicht diesem Mandanten gehört.</translation>
    </message>
    <message>
        <source>Otherwise, a namespace&apos;s pods that name no application form one together.</source>
        <translation>Sonst bilden die Pods eines Namespaces, die keine Anwendung nennen, gemeinsam eine.</translation>
    </message>
    <message>
        <source>Otherwise, the submitter is recorded, and only those trusted below may name another.</source>
        <translation>Sonst wird der Einreichende vermerkt, und nur wer unten als vertrauenswürdig gilt, darf einen anderen angeben.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Overvie&amp;w</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Overwrite Them</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Overwrites what was edited directly in %1.</source>
        <translation>Überschreibt, was direkt in %1 bearbeitet wurde.</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Owner unknown</source>
        <translation>Besitzer unbekannt</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Eltern-Namespace</translation>
    </message>
    <message>
        <source>Parent missing</source>
        <translation>Eltern-Namespace fehlt</translation>
    </message>
    <message>
        <source>Parent rule %1</source>
        <translation>Elternregel %1</translation>
    </message>
    <message>
        <source>Parent: holds queues, not pods</source>
        <translation>Eltern-Queue: enthält Queues, keine Pods</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>Partition %1 is defined twice.</source>
        <translation>Partition %1 ist zweimal definiert.</translation>
    </message>
    <message>
        <source>Partition %1 names them.</source>
        <translation>Partition %1 nennt sie.</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>Pass over placeholders</source>
        <translation>Platzhalter überspringen</translation>
    </message>
    <message>
        <source>Pass over placeholders in a slurm.conf.</source>
        <translation>Überspringt Platzhalter in einer slurm.conf.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Paste Pods, Jobs or Deployments. They are submitted in order.</source>
        <translation>Fügen Sie Pods, Jobs oder Deployments ein. Sie werden der Reihe nach eingereicht.</translation>
    </message>
    <message>
        <source>Paste manifests, or describe a pod.</source>
        <translation>Fügen Sie Manifeste ein, oder beschreiben Sie einen Pod.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message numerus="yes">
        <source>Pending here or below: %n pod(s).</source>
        <translation>
            <numerusform>Hier oder darunter wartet %n Pod.</numerusform>
            <numerusform>Hier oder darunter warten %n Pods.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pending in %1</source>
        <translation>Wartet in %1</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>Je</translation>
    </message>
    <message>
        <source>Placement Rules</source>
        <translation>Platzierungsregeln</translation>
    </message>
    <message>
        <source>Placement rules</source>
        <translation>Platzierungsregeln</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Plan for %1: %2</source>
        <translation>Plan für %1: %2</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Wird geplant…</translation>
    </message>
    <message>
        <source>Plugins that may alter or reject each job as it is submitted.</source>
        <translation>Plugins, die jeden Job beim Einreichen ändern oder abweisen können.</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Pod labels</source>
        <translation>Pod-Labels</translation>
    </message>
    <message>
        <source>Pod list</source>
        <translation>Pod-Liste</translation>
    </message>
    <message>
        <source>Pod log</source>
        <translation>Pod-Protokoll</translation>
    </message>
    <message>
        <source>Pod manifests</source>
        <translation>Pod-Manifeste</translation>
    </message>
    <message>
        <source>Pod mutators</source>
        <translation>Pod-Mutatoren</translation>
    </message>
    <message>
        <source>Pod of the manifests</source>
        <translation>Pod aus den Manifesten</translation>
    </message>
    <message>
        <source>Pod to explain</source>
        <translation>Zu erklärender Pod</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Pods must run near the pods of each of these:</source>
        <translation>Pods müssen nahe den Pods jedes dieser Einträge laufen:</translation>
    </message>
    <message>
        <source>Pods must run on a node that meets one of these terms, if there are any:</source>
        <translation>Pods müssen auf einem Knoten laufen, der einen dieser Terme erfüllt, sofern es welche gibt:</translation>
    </message>
    <message>
        <source>Power the nodes off by hand, then apply the change again.</source>
        <translation>Schalten Sie die Knoten von Hand aus, und wenden Sie die Änderung dann erneut an.</translation>
    </message>
    <message numerus="yes">
        <source>Powers off %n node(s): %1.</source>
        <translation>
            <numerusform>Schaltet %n Knoten aus: %1.</numerusform>
            <numerusform>Schaltet %n Knoten aus: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>PreemptMode=SUSPEND needs GANG too, to resume the jobs.</source>
        <translation>PreemptMode=SUSPEND braucht zusätzlich GANG, um die Jobs fortzusetzen.</translation>
    </message>
    <message>
        <source>Prefer Apart</source>
        <translation>Trennung bevorzugen</translation>
    </message>
    <message>
        <source>Prefer Near</source>
        <translation>Nähe bevorzugen</translation>
    </message>
    <message>
        <source>Prefer Nodes</source>
        <translation>Knoten bevorzugen</translation>
    </message>
    <message>
        <source>Preference %1</source>
        <translation>Präferenz %1</translation>
    </message>
    <message>
        <source>Preferred neighbours %1</source>
        <translation>Bevorzugte Nähe %1</translation>
    </message>
    <message>
        <source>Preferred separation %1</source>
        <translation>Bevorzugte Trennung %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Print a Slurm configuration file as it is edited.</source>
        <translation>Gibt eine Slurm-Konfigurationsdatei in der Fassung aus, die bearbeitet wird.</translation>
    </message>
    <message>
        <source>Print a tenant&apos;s manifest.</source>
        <translation>Gibt das Manifest eines Mandanten aus.</translation>
    </message>
    <message>
        <source>Print the namespace tree.</source>
        <translation>Gibt den Namespace-Baum aus.</translation>
    </message>
    <message>
        <source>Print the objects that a values file stands for.</source>
        <translation>Gibt die Objekte aus, für die eine Values-Datei steht.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Gibt die Version aus.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Gibt diese Hilfe aus.</translation>
    </message>
    <message>
        <source>PriorityCalcPeriod must be neither 0 nor infinite.</source>
        <translation>PriorityCalcPeriod darf weder 0 noch unendlich sein.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems appear here once the site answers.</source>
        <translation>Probleme erscheinen hier, sobald der Standort antwortet.</translation>
    </message>
    <message>
        <source>Problems in these files</source>
        <translation>Probleme in diesen Dateien</translation>
    </message>
    <message numerus="yes">
        <source>Problems, below, has %n more.</source>
        <translation>
            <numerusform>Unten unter „Probleme“ steht %n weiteres.</numerusform>
            <numerusform>Unten unter „Probleme“ stehen %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Propagate</source>
        <translation>Propagieren</translation>
    </message>
    <message>
        <source>Propagate Them Again</source>
        <translation>Wieder propagieren</translation>
    </message>
    <message>
        <source>Propagate, always</source>
        <translation>Propagate, immer</translation>
    </message>
    <message>
        <source>Propagated Types</source>
        <translation>Propagierte Typen</translation>
    </message>
    <message>
        <source>Propagates</source>
        <translation>Propagiert</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Put It Back</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Put the last working files back into ConfigMap %1</source>
        <translation>Die zuletzt funktionierenden Dateien in die ConfigMap %1 zurückschreiben</translation>
    </message>
    <message>
        <source>Putting things back failed too: %1</source>
        <translation>Auch das Zurücksetzen ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>QOS that may not use it.</source>
        <translation>QOS, die sie nicht nutzen dürfen.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Queue commands</source>
        <translation>Befehle für Queues</translation>
    </message>
    <message>
        <source>Queue in %1</source>
        <translation>Queue in %1</translation>
    </message>
    <message>
        <source>Queue name</source>
        <translation>Queue-Name</translation>
    </message>
    <message>
        <source>Queue tree</source>
        <translation>Queue-Baum</translation>
    </message>
    <message>
        <source>Queue views</source>
        <translation>Ansichten der Queues</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Queues YAML</source>
        <translation>YAML der Queues</translation>
    </message>
    <message>
        <source>Queues or their ConfigMap (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Queues oder ihre ConfigMap (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Quotas</source>
        <translation>Kontingente</translation>
    </message>
    <message>
        <source>ROLE</source>
        <translation>ROLLE</translation>
    </message>
    <message>
        <source>Re&amp;lease</source>
        <translation>&amp;Freigeben</translation>
    </message>
    <message>
        <source>Re&amp;move Tenant</source>
        <translation>Mandant &amp;entfernen</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>Read access</source>
        <translation>Lesezugriff</translation>
    </message>
    <message>
        <source>Read access is missing for %1.</source>
        <translation>Der Lesezugriff für %1 fehlt.</translation>
    </message>
    <message>
        <source>Read and change</source>
        <translation>Lesen und ändern</translation>
    </message>
    <message>
        <source>Read and change in %1 and below</source>
        <translation>Lesen und ändern in %1 und darunter</translation>
    </message>
    <message>
        <source>Read in %1 and below</source>
        <translation>Lesen in %1 und darunter</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Read, and change if the gateway allows</source>
        <translation>Lesen, und ändern, sofern das Gateway es erlaubt</translation>
    </message>
    <message>
        <source>Read-&amp;only</source>
        <translation>Nur &amp;lesen</translation>
    </message>
    <message>
        <source>Read-only mode is on.</source>
        <translation>Der Nur-Lese-Modus ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>Erhält</translation>
    </message>
    <message>
        <source>Recent changes</source>
        <translation>Letzte Änderungen</translation>
    </message>
    <message>
        <source>Reconfigure Slurm cluster %1</source>
        <translation>Slurm-Cluster %1 neu konfigurieren</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Verbindet neu</translation>
    </message>
    <message>
        <source>Record that nothing of the change is left to do</source>
        <translation>Festhalten, dass von der Änderung nichts mehr zu tun ist</translation>
    </message>
    <message>
        <source>Recovery: %1</source>
        <translation>Wiederherstellung: %1</translation>
    </message>
    <message>
        <source>Recreate Job %1</source>
        <translation>Job %1 neu erstellen</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Refuse every change.</source>
        <translation>Lehnt jede Änderung ab.</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu generieren</translation>
    </message>
    <message>
        <source>Regenerate the cluster together with this change.</source>
        <translation>Generieren Sie den Cluster zusammen mit dieser Änderung neu.</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln Node(s)</source>
        <translation>
            <numerusform>%Ln Knoten entfernen</numerusform>
            <numerusform>%Ln Knoten entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove File</source>
        <translation>Datei entfernen</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Nodes</source>
        <translation>Knoten entfernen</translation>
    </message>
    <message>
        <source>Remove Parent Rule</source>
        <translation>Elternregel entfernen</translation>
    </message>
    <message>
        <source>Remove Them</source>
        <translation>Diese entfernen</translation>
    </message>
    <message>
        <source>Remove domain %1</source>
        <translation>Domain %1 entfernen</translation>
    </message>
    <message>
        <source>Remove group %1</source>
        <translation>Gruppe %1 entfernen</translation>
    </message>
    <message>
        <source>Remove hook %1</source>
        <translation>Hook %1 entfernen</translation>
    </message>
    <message>
        <source>Remove limit %1</source>
        <translation>Limit %1 entfernen</translation>
    </message>
    <message>
        <source>Remove preference %1</source>
        <translation>Präferenz %1 entfernen</translation>
    </message>
    <message>
        <source>Remove preferred neighbours %1</source>
        <translation>Bevorzugte Nähe %1 entfernen</translation>
    </message>
    <message>
        <source>Remove preferred separation %1</source>
        <translation>Bevorzugte Trennung %1 entfernen</translation>
    </message>
    <message>
        <source>Remove required neighbours %1</source>
        <translation>Verlangte Nähe %1 entfernen</translation>
    </message>
    <message>
        <source>Remove required separation %1</source>
        <translation>Verlangte Trennung %1 entfernen</translation>
    </message>
    <message>
        <source>Remove term %1</source>
        <translation>Term %1 entfernen</translation>
    </message>
    <message>
        <source>Remove that cause, and apply the change again.</source>
        <translation>Beheben Sie die Ursache, und wenden Sie die Änderung erneut an.</translation>
    </message>
    <message>
        <source>Remove that cause, or edit the change, and apply it again.</source>
        <translation>Beheben Sie die Ursache oder bearbeiten Sie die Änderung, und wenden Sie sie erneut an.</translation>
    </message>
    <message>
        <source>Remove the Application Resource</source>
        <translation>Anwendungsressource entfernen</translation>
    </message>
    <message>
        <source>Remove the Blank</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>Remove the Byte Order Mark</source>
        <translation>Byte Order Mark entfernen</translation>
    </message>
    <message>
        <source>Remove the Compute Resource</source>
        <translation>Compute-Ressource entfernen</translation>
    </message>
    <message>
        <source>Remove the Ignored One</source>
        <translation>Ignorierte Angabe entfernen</translation>
    </message>
    <message>
        <source>Remove toleration %1</source>
        <translation>Toleration %1 entfernen</translation>
    </message>
    <message>
        <source>Rena&amp;me Queue</source>
        <translation>Queue &amp;umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Rename File…</source>
        <translation>Datei umbenennen…</translation>
    </message>
    <message>
        <source>Rendered objects</source>
        <translation>Erzeugte Objekte</translation>
    </message>
    <message>
        <source>Renew the token or certificate of user “%1” in the kubeconfig.</source>
        <translation>Erneuern Sie das Token oder Zertifikat des Benutzers „%1“ in der Kubeconfig.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace or add files by base name, and roll them out.</source>
        <translation>Ersetzt oder ergänzt Dateien anhand ihres Basisnamens und rollt sie aus.</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n time(s)</source>
        <translation>
            <numerusform>%n-mal ersetzt</numerusform>
            <numerusform>%n-mal ersetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaces the munge key of Slurm cluster %1, which locks out its booted nodes until they boot again.</source>
        <translation>Ersetzt den Munge-Schlüssel von Slurm-Cluster %1, was seine laufenden Knoten bis zu ihrem Neustart aussperrt.</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Report every problem on the site.</source>
        <translation>Meldet alle Probleme des Standorts.</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Require Apart</source>
        <translation>Trennung verlangen</translation>
    </message>
    <message>
        <source>Require Near</source>
        <translation>Nähe verlangen</translation>
    </message>
    <message>
        <source>Require Nodes</source>
        <translation>Knoten verlangen</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Required neighbours %1</source>
        <translation>Verlangte Nähe %1</translation>
    </message>
    <message>
        <source>Required separation %1</source>
        <translation>Verlangte Trennung %1</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Restart %1 of Slurm cluster %2</source>
        <translation>%1 von Slurm-Cluster %2 neu starten</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neustarts</translation>
    </message>
    <message>
        <source>Restore Anchor</source>
        <translation>Anker wiederherstellen</translation>
    </message>
    <message>
        <source>Restore the anchor %1 in %2</source>
        <translation>Den Anker %1 in %2 wiederherstellen</translation>
    </message>
    <message>
        <source>Resume %1 in Slurm cluster %2</source>
        <translation>%1 in Slurm-Cluster %2 wieder in Betrieb nehmen</translation>
    </message>
    <message>
        <source>Reverse a change, keeping what was edited since.</source>
        <translation>Macht eine Änderung rückgängig und behält spätere Bearbeitungen bei.</translation>
    </message>
    <message>
        <source>Reverse an unfinished change, instead of finishing it.</source>
        <translation>Rollt eine unvollständige Änderung zurück, statt sie abzuschließen.</translation>
    </message>
    <message>
        <source>Revert Text</source>
        <translation>Text zurücksetzen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message numerus="yes">
        <source>Review %n Change(s)</source>
        <translation>
            <numerusform>%n Änderung prüfen</numerusform>
            <numerusform>%n Änderungen prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Review Again…</source>
        <translation>Erneut prüfen…</translation>
    </message>
    <message>
        <source>Review Changes to %1</source>
        <translation>Änderungen an %1 prüfen</translation>
    </message>
    <message>
        <source>Review and save the file, for the site&apos;s own chart to deploy.</source>
        <translation>Die Datei prüfen und speichern, damit das eigene Chart des Standorts sie ausrollt.</translation>
    </message>
    <message>
        <source>Review lists what it gains and loses by inheritance.</source>
        <translation>Die Prüfung listet auf, was er durch Vererbung gewinnt und verliert.</translation>
    </message>
    <message>
        <source>Review the change again.</source>
        <translation>Prüfen Sie die Änderung erneut.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Roll Back…</source>
        <translation>Zurückrollen…</translation>
    </message>
    <message>
        <source>Roll Them Out</source>
        <translation>Ausrollen</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Zurückgerollt</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rule %1 (%2)</source>
        <translation>Regel %1 (%2)</translation>
    </message>
    <message>
        <source>Rules About Other Pods</source>
        <translation>Regeln zu anderen Pods</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Running %1 in pod %2/%3 failed: %4.</source>
        <translation>Das Ausführen von %1 im Pod %2/%3 ist fehlgeschlagen: %4.</translation>
    </message>
    <message>
        <source>Running in %1</source>
        <translation>Läuft in %1</translation>
    </message>
    <message>
        <source>Running now: %1.</source>
        <translation>Derzeit laufend: %1.</translation>
    </message>
    <message>
        <source>SLURM</source>
        <translation>SLURM</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>BEGONNEN</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>SUMMARY</source>
        <translation>ZUSAMMENFASSUNG</translation>
    </message>
    <message>
        <source>SVG picture (*.svg)</source>
        <translation>SVG-Bild (*.svg)</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Say where YuniKorn puts each pod, and why.</source>
        <translation>Zeigt, wo YuniKorn jeden Pod platziert und warum.</translation>
    </message>
    <message>
        <source>Scheduled namespaces</source>
        <translation>Eingeplante Namespaces</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Seconds after SIGKILL before a step counts as stuck and its node is drained.</source>
        <translation>Sekunden nach SIGKILL, bis ein Schritt als hängend gilt und sein Knoten auf Drain gesetzt wird.</translation>
    </message>
    <message>
        <source>Seconds after which an allocation whose srun or salloc has vanished is ended; 0 never.</source>
        <translation>Sekunden, nach denen eine Zuteilung endet, deren srun oder salloc verschwunden ist; bei 0 nie.</translation>
    </message>
    <message>
        <source>Seconds between SIGTERM and SIGKILL when a job runs out of time.</source>
        <translation>Sekunden zwischen SIGTERM und SIGKILL, wenn die Zeit eines Jobs abläuft.</translation>
    </message>
    <message>
        <source>Seconds between a node&apos;s energy samples; 0 takes none.</source>
        <translation>Sekunden zwischen den Energiemessungen eines Knotens; bei 0 wird nicht gemessen.</translation>
    </message>
    <message>
        <source>Seconds between runs of HealthCheckProgram; 0 never runs it.</source>
        <translation>Sekunden zwischen den Läufen von HealthCheckProgram; bei 0 läuft es nie.</translation>
    </message>
    <message>
        <source>Seconds between samples of what a job&apos;s tasks use.</source>
        <translation>Sekunden zwischen den Messungen des Verbrauchs der Tasks eines Jobs.</translation>
    </message>
    <message>
        <source>Seconds of a node&apos;s silence after which it is marked down; 0 never.</source>
        <translation>Sekunden ohne Antwort, nach denen ein Knoten als ausgefallen gilt; bei 0 nie.</translation>
    </message>
    <message>
        <source>Seconds of idleness after which a node is powered off.</source>
        <translation>Sekunden im Leerlauf, nach denen ein Knoten ausgeschaltet wird.</translation>
    </message>
    <message>
        <source>Seconds of the controller&apos;s silence after which its backup takes over.</source>
        <translation>Sekunden ohne Antwort des Controllers, nach denen sein Backup übernimmt.</translation>
    </message>
    <message>
        <source>Seconds of toleration %1</source>
        <translation>Sekunden von Toleration %1</translation>
    </message>
    <message>
        <source>Seconds that a batch job may take to start before it counts as missing.</source>
        <translation>Sekunden, die ein Batch-Job zum Starten brauchen darf, bevor er als vermisst gilt.</translation>
    </message>
    <message>
        <source>Seconds that a displaced job gets to finish.</source>
        <translation>Sekunden, die ein verdrängter Job zum Beenden erhält.</translation>
    </message>
    <message>
        <source>Seconds that a node may take to come up before it is marked down.</source>
        <translation>Sekunden, die ein Knoten zum Hochfahren brauchen darf, bevor er als ausgefallen gilt.</translation>
    </message>
    <message>
        <source>Seconds that an ended job stays in the controller&apos;s memory.</source>
        <translation>Sekunden, die ein beendeter Job im Speicher des Controllers bleibt.</translation>
    </message>
    <message>
        <source>Seconds that srun waits after its first task ends before ending the rest; 0 waits for all.</source>
        <translation>Sekunden, die srun nach dem Ende seines ersten Tasks wartet, bevor es die übrigen beendet; bei 0 wartet es auf alle.</translation>
    </message>
    <message>
        <source>Seconds to hold back scheduling while jobs are completing.</source>
        <translation>Sekunden, die das Einplanen zurückgestellt wird, während Jobs sich beenden.</translation>
    </message>
    <message>
        <source>Seconds to wait for a connection to open.</source>
        <translation>Sekunden, die auf den Aufbau einer Verbindung gewartet wird.</translation>
    </message>
    <message>
        <source>Seconds to wait for the answer to a message.</source>
        <translation>Sekunden, die auf die Antwort auf eine Nachricht gewartet wird.</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message numerus="yes">
        <source>See %1 gain %2 and lose %n node(s)</source>
        <translation>
            <numerusform>Abwarten, bis %1 %2 hinzubekommt und %n Knoten verliert</numerusform>
            <numerusform>Abwarten, bis %1 %2 hinzubekommt und %n Knoten verliert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %1 gain %n node(s)</source>
        <translation>
            <numerusform>Abwarten, bis %1 %n Knoten hinzubekommt</numerusform>
            <numerusform>Abwarten, bis %1 %n Knoten hinzubekommt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See %1 lose %n node(s)</source>
        <translation>
            <numerusform>Abwarten, bis %1 %n Knoten verliert</numerusform>
            <numerusform>Abwarten, bis %1 %n Knoten verliert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See namespace(s) %1 appear</source>
        <translation>
            <numerusform>Abwarten, bis Namespace %1 erscheint</numerusform>
            <numerusform>Abwarten, bis die Namespaces %1 erscheinen</numerusform>
        </translation>
    </message>
    <message>
        <source>See that %1 is deleted</source>
        <translation>Sicherstellen, dass %1 gelöscht ist</translation>
    </message>
    <message numerus="yes">
        <source>See that HSM shows %n node(s) free</source>
        <translation>
            <numerusform>Abwarten, bis HSM %n Knoten als frei zeigt</numerusform>
            <numerusform>Abwarten, bis HSM %n Knoten als frei zeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>See the condition %1 end in %2</source>
        <translation>Abwarten, bis die Störung %1 in %2 endet</translation>
    </message>
    <message>
        <source>See the copies of %1 appear</source>
        <translation>Abwarten, bis die Kopien von %1 erscheinen</translation>
    </message>
    <message>
        <source>See the copies of %1 change</source>
        <translation>Abwarten, bis sich die Kopien von %1 ändern</translation>
    </message>
    <message>
        <source>See the copies of %1 go</source>
        <translation>Abwarten, bis die Kopien von %1 verschwinden</translation>
    </message>
    <message>
        <source>See the log of pod %1/%2, and correct the configuration.</source>
        <translation>Lesen Sie das Protokoll des Pods %1/%2, und korrigieren Sie die Konfiguration.</translation>
    </message>
    <message>
        <source>See the log of pod %1/%2.</source>
        <translation>Siehe das Protokoll des Pods %1/%2.</translation>
    </message>
    <message>
        <source>See the log of the operator in namespace slurm-operator.</source>
        <translation>Siehe das Protokoll des Operators im Namespace slurm-operator.</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select Free Nodes Like These</source>
        <translation>Ähnliche freie Knoten auswählen</translation>
    </message>
    <message>
        <source>SelectTypeParameters takes only one of CR_CPU, CR_Core and CR_Socket.</source>
        <translation>SelectTypeParameters erlaubt nur eines von CR_CPU, CR_Core und CR_Socket.</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Selector: %1</source>
        <translation>Selektor: %1</translation>
    </message>
    <message>
        <source>Selects that many healthy, free nodes with the hardware of the selected ones, in as few chassis as possible.</source>
        <translation>Wählt so viele intakte, freie Knoten mit der Hardware der ausgewählten aus, in möglichst wenigen Chassis.</translation>
    </message>
    <message>
        <source>Selects that many healthy, free nodes with the hardware of the selected ones, or else of the tenant&apos;s own, in as few chassis as possible.</source>
        <translation>Wählt so viele intakte, freie Knoten mit der Hardware der ausgewählten oder sonst der mandanteneigenen aus, in möglichst wenigen Chassis.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Set it in the ConfigMap %1.</source>
        <translation>Setzen Sie es in der ConfigMap %1.</translation>
    </message>
    <message>
        <source>Set the cluster up without copying it.</source>
        <translation>Richten Sie den Cluster ein, ohne sie zu kopieren.</translation>
    </message>
    <message>
        <source>Set the mode of %1 to %2</source>
        <translation>Den Modus von %1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Set up the policy on host names</source>
        <translation>Die Richtlinie für Hostnamen einrichten</translation>
    </message>
    <message>
        <source>Set up the tenants&apos; cluster roles</source>
        <translation>Die Cluster-Rollen der Mandanten einrichten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settle the Clash in %1</source>
        <translation>Konflikt in %1 lösen</translation>
    </message>
    <message>
        <source>Settle the clash in %1 first.</source>
        <translation>Lösen Sie zuerst den Konflikt in %1.</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Several changes are unfinished. Name one:</source>
        <translation>Mehrere Änderungen sind unvollständig. Nennen Sie eine:</translation>
    </message>
    <message>
        <source>Several lines: see YAML</source>
        <translation>Mehrere Zeilen: siehe YAML</translation>
    </message>
    <message>
        <source>Share one machine among tenants: edit, review one plan, and see it verified.</source>
        <translation>Eine Maschine unter Mandanten aufteilen: bearbeiten, einen Plan prüfen und ihn verifiziert sehen.</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;Activity</source>
        <translation>&amp;Aktivität anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;History</source>
        <translation>&amp;Verlauf anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>&amp;Probleme anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;Unmanaged Namespaces</source>
        <translation>N&amp;icht verwaltete Namespaces zeigen</translation>
    </message>
    <message>
        <source>Show Generated</source>
        <translation>Generierte zeigen</translation>
    </message>
    <message>
        <source>Show Nodes…</source>
        <translation>Knoten anzeigen…</translation>
    </message>
    <message>
        <source>Show Pods</source>
        <translation>Pods anzeigen</translation>
    </message>
    <message>
        <source>Show Steps</source>
        <translation>Schritte anzeigen</translation>
    </message>
    <message>
        <source>Show beside the template what its Job last made of it</source>
        <translation>Neben der Vorlage anzeigen, was ihr Job zuletzt daraus gemacht hat</translation>
    </message>
    <message>
        <source>Show the &amp;Cluster&apos;s Queues</source>
        <translation>Queues des &amp;Clusters anzeigen</translation>
    </message>
    <message>
        <source>Show the &amp;Local Files</source>
        <translation>Lokale &amp;Dateien anzeigen</translation>
    </message>
    <message>
        <source>Show the Line</source>
        <translation>Zeile anzeigen</translation>
    </message>
    <message>
        <source>Show unmanaged namespaces</source>
        <translation>Nicht verwaltete Namespaces anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>Shut down %n node(s) through BOS</source>
        <translation>
            <numerusform>%n Knoten über BOS herunterfahren</numerusform>
            <numerusform>%n Knoten über BOS herunterfahren</numerusform>
        </translation>
    </message>
    <message>
        <source>Sign In Again</source>
        <translation>Erneut anmelden</translation>
    </message>
    <message>
        <source>Sign In…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Sign in again in Site Settings.</source>
        <translation>Melden Sie sich in den Standorteinstellungen erneut an.</translation>
    </message>
    <message>
        <source>Sign in again with “cray auth login”.</source>
        <translation>Melden Sie sich mit „cray auth login“ erneut an.</translation>
    </message>
    <message>
        <source>Sign in again, and put the new tokens into the kubeconfig.</source>
        <translation>Melden Sie sich erneut an, und tragen Sie die neuen Tokens in die Kubeconfig ein.</translation>
    </message>
    <message>
        <source>Sign in in Site Settings.</source>
        <translation>Melden Sie sich in den Standorteinstellungen an.</translation>
    </message>
    <message>
        <source>Sign in with</source>
        <translation>Anmelden mit</translation>
    </message>
    <message>
        <source>Sign in with kubectl in a terminal, and set interactiveMode to IfAvailable.</source>
        <translation>Melden Sie sich mit kubectl in einem Terminal an, und setzen Sie interactiveMode auf IfAvailable.</translation>
    </message>
    <message>
        <source>Sign in with “cray auth login”, set CRAY_CREDENTIALS to its token file, or sign in in Site Settings.</source>
        <translation>Melden Sie sich mit „cray auth login“ an, setzen Sie CRAY_CREDENTIALS auf dessen Token-Datei, oder melden Sie sich in den Standorteinstellungen an.</translation>
    </message>
    <message>
        <source>Signing in to Kubernetes: %1</source>
        <translation>Anmeldung bei Kubernetes: %1</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Site Se&amp;ttings…</source>
        <translation>Standort&amp;einstellungen…</translation>
    </message>
    <message>
        <source>Site Settings</source>
        <translation>Standorteinstellungen</translation>
    </message>
    <message>
        <source>Site Settings for %1</source>
        <translation>Standorteinstellungen für %1</translation>
    </message>
    <message>
        <source>Site name</source>
        <translation>Standortname</translation>
    </message>
    <message>
        <source>Site pages</source>
        <translation>Seiten des Standorts</translation>
    </message>
    <message>
        <source>Site: %1</source>
        <translation>Standort: %1</translation>
    </message>
    <message>
        <source>Slingshot VNIs</source>
        <translation>Slingshot-VNIs</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Slurm %1</source>
        <translation>Slurm %1</translation>
    </message>
    <message>
        <source>Slurm %1 has no %2 for %3.</source>
        <translation>Slurm %1 kennt %2 für %3 nicht.</translation>
    </message>
    <message>
        <source>Slurm %1 no longer has %2.</source>
        <translation>In Slurm %1 gibt es %2 nicht mehr.</translation>
    </message>
    <message>
        <source>Slurm cluster</source>
        <translation>Slurm-Cluster</translation>
    </message>
    <message>
        <source>Slurm cluster %1 and tenant %2 differ in %3.</source>
        <translation>Slurm-Cluster %1 und Mandant %2 unterscheiden sich in %3.</translation>
    </message>
    <message>
        <source>Slurm cluster %1 has loaded the new files, but is wrong about %2.</source>
        <translation>Slurm-Cluster %1 hat die neuen Dateien geladen, macht aber falsche Angaben zu %2.</translation>
    </message>
    <message>
        <source>Slurm cluster %1 has no file %2.</source>
        <translation>Slurm-Cluster %1 hat keine Datei %2.</translation>
    </message>
    <message>
        <source>Slurm cluster %1 is gone. Discard this edit.</source>
        <translation>Slurm-Cluster %1 existiert nicht mehr. Verwerfen Sie diese Bearbeitung.</translation>
    </message>
    <message>
        <source>Slurm cluster %1 takes its nodes from %2. Delete that cluster first.</source>
        <translation>Slurm-Cluster %1 bezieht seine Knoten von %2. Löschen Sie zuerst diesen Cluster.</translation>
    </message>
    <message>
        <source>Slurm cluster %2 has the address %1 twice.</source>
        <translation>Slurm-Cluster %2 hat die Adresse %1 zweimal.</translation>
    </message>
    <message>
        <source>Slurm cluster pages</source>
        <translation>Seiten des Slurm-Clusters</translation>
    </message>
    <message>
        <source>Slurm clusters</source>
        <translation>Slurm-Cluster</translation>
    </message>
    <message>
        <source>Slurm clusters %1 and %2 both define %3. Take it out of one.</source>
        <translation>Die Slurm-Cluster %1 und %2 definieren beide %3. Entfernen Sie das aus einem der beiden.</translation>
    </message>
    <message>
        <source>Slurm configuration (*.conf);;All files (*)</source>
        <translation>Slurm-Konfiguration (*.conf);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Slurm editor</source>
        <translation>Slurm-Editor</translation>
    </message>
    <message>
        <source>Slurm files</source>
        <translation>Slurm-Dateien</translation>
    </message>
    <message>
        <source>Slurm ignores %1 in %2: did you mean %3?</source>
        <translation>Slurm ignoriert %1 in %2: Meinten Sie %3?</translation>
    </message>
    <message>
        <source>Slurm ignores this %1: the count must be at least %2.</source>
        <translation>Slurm ignoriert diesen Wert von %1: Die Anzahl muss mindestens %2 sein.</translation>
    </message>
    <message>
        <source>Slurm ignores topology.conf until slurm.conf has TopologyPlugin=topology/tree.</source>
        <translation>Slurm ignoriert topology.conf, solange slurm.conf nicht TopologyPlugin=topology/tree enthält.</translation>
    </message>
    <message>
        <source>Slurm needs to know the hardware of %1. %2</source>
        <translation>Slurm muss die Hardware von %1 kennen. %2</translation>
    </message>
    <message>
        <source>Slurm pods</source>
        <translation>Slurm-Pods</translation>
    </message>
    <message>
        <source>Slurm reads %1 as minutes and seconds. For hours, write %1:00.</source>
        <translation>Slurm liest %1 als Minuten und Sekunden. Für Stunden schreiben Sie %1:00.</translation>
    </message>
    <message>
        <source>Slurm reads %1= as a plain =, so this replaces %2.</source>
        <translation>Slurm liest %1= als einfaches =, daher ersetzt dies %2.</translation>
    </message>
    <message>
        <source>Slurm release</source>
        <translation>Slurm-Version</translation>
    </message>
    <message>
        <source>SlurmCluster YAML</source>
        <translation>YAML des SlurmClusters</translation>
    </message>
    <message>
        <source>SlurmctldHost is missing.</source>
        <translation>SlurmctldHost fehlt.</translation>
    </message>
    <message>
        <source>SlurmctldHost takes a name, or name(address).</source>
        <translation>SlurmctldHost erwartet einen Namen oder Name(Adresse).</translation>
    </message>
    <message>
        <source>Sockets and SocketsPerBoard exclude each other. Slurm uses the latter.</source>
        <translation>Sockets und SocketsPerBoard schließen einander aus. Slurm verwendet Letzteres.</translation>
    </message>
    <message>
        <source>Someone else has changed %1 in a way that clashes with your edit.</source>
        <translation>Jemand anderes hat %1 so geändert, dass es mit Ihrer Bearbeitung im Konflikt steht.</translation>
    </message>
    <message>
        <source>Someone else has changed this meanwhile, in a way that clashes with your edit.</source>
        <translation>Jemand anderes hat dies inzwischen so geändert, dass es mit Ihrer Bearbeitung im Konflikt steht.</translation>
    </message>
    <message>
        <source>Someone else has recreated Job %1.</source>
        <translation>Jemand anderes hat Job %1 neu erstellt.</translation>
    </message>
    <message>
        <source>Someone else has taken this change over, so it stops here.</source>
        <translation>Jemand anderes hat diese Änderung übernommen, daher endet sie hier.</translation>
    </message>
    <message>
        <source>Someone has changed %1 in ConfigMap %2 since the review.</source>
        <translation>Jemand hat seit der Prüfung %1 in der ConfigMap %2 geändert.</translation>
    </message>
    <message>
        <source>Someone has changed ConfigMap %1 since the review, and the Job would overwrite it.</source>
        <translation>Jemand hat seit der Prüfung die ConfigMap %1 geändert, und der Job würde sie überschreiben.</translation>
    </message>
    <message>
        <source>Someone has changed the generated files in ConfigMap %1 since the review.</source>
        <translation>Jemand hat die generierten Dateien in der ConfigMap %1 seit der Prüfung geändert.</translation>
    </message>
    <message>
        <source>Someone has edited %1 directly in ConfigMap %2, and the Job would overwrite that. Carry the edits into the template first.</source>
        <translation>Jemand hat %1 direkt in der ConfigMap %2 bearbeitet, und der Job würde das überschreiben. Übernehmen Sie die Bearbeitungen zuerst in die Vorlage.</translation>
    </message>
    <message numerus="yes">
        <source>Someone has edited %n generated file(s) directly: %1. The next rollout would overwrite that.</source>
        <translation>
            <numerusform>Jemand hat %n generierte Datei direkt bearbeitet: %1. Der nächste Rollout würde das überschreiben.</numerusform>
            <numerusform>Jemand hat %n generierte Dateien direkt bearbeitet: %1. Der nächste Rollout würde das überschreiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort By</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Source list</source>
        <translation>Quellenliste</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Splunk index</source>
        <translation>Splunk-Index</translation>
    </message>
    <message>
        <source>Start a sandbox and connect to it.</source>
        <translation>Startet eine Sandbox und verbindet sich mit ihr.</translation>
    </message>
    <message>
        <source>Starting the sandbox. This takes a few seconds…</source>
        <translation>Die Sandbox wird gestartet. Das dauert einige Sekunden…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>State in the file</source>
        <translation>Zustand in der Datei</translation>
    </message>
    <message>
        <source>State of the queues</source>
        <translation>Zustand der Queues</translation>
    </message>
    <message>
        <source>State on the cluster</source>
        <translation>Zustand im Cluster</translation>
    </message>
    <message>
        <source>State: %1</source>
        <translation>Zustand: %1</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Stay signed in, through the system &amp;keychain</source>
        <translation>Über den &amp;Schlüsselbund des Systems angemeldet bleiben</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Step log</source>
        <translation>Schrittprotokoll</translation>
    </message>
    <message>
        <source>Steps of the change</source>
        <translation>Schritte der Änderung</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stop Applying</source>
        <translation>Anwenden stoppen</translation>
    </message>
    <message>
        <source>Stop Labelling Pods</source>
        <translation>Pods kein Label mehr geben</translation>
    </message>
    <message>
        <source>Stop after printing the plan.</source>
        <translation>Hält nach der Ausgabe des Plans an.</translation>
    </message>
    <message>
        <source>Stop and Leave</source>
        <translation>Anhalten und verlassen</translation>
    </message>
    <message>
        <source>Stop group %1 reading its Tenant</source>
        <translation>Der Gruppe %1 das Lesen ihres Tenants entziehen</translation>
    </message>
    <message>
        <source>Submit ACL</source>
        <translation>Submit-ACL</translation>
    </message>
    <message>
        <source>Subnamespace</source>
        <translation>Subnamespace</translation>
    </message>
    <message>
        <source>Subsystems that log in extra detail.</source>
        <translation>Subsysteme, die besonders ausführlich protokollieren.</translation>
    </message>
    <message>
        <source>Subtree diagram</source>
        <translation>Diagramm des Teilbaums</translation>
    </message>
    <message>
        <source>Subtrees: %1</source>
        <translation>Teilbäume: %1</translation>
    </message>
    <message>
        <source>Suffix of a new child, such as data</source>
        <translation>Suffix eines neuen Kindes, etwa data</translation>
    </message>
    <message>
        <source>Switch %1 has the child %2, which no SwitchName line defines.</source>
        <translation>Switch %1 hat das Kind %2, das keine SwitchName-Zeile definiert.</translation>
    </message>
    <message>
        <source>Switch %1 is defined twice.</source>
        <translation>Switch %1 ist zweimal definiert.</translation>
    </message>
    <message>
        <source>Switch %1 needs either Nodes or Switches, and not both.</source>
        <translation>Switch %1 braucht entweder Nodes oder Switches, nicht beides.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systeme</translation>
    </message>
    <message>
        <source>TAPMS cannot move nodes between partitions. Apply the tenant without a partition first.</source>
        <translation>TAPMS kann Knoten nicht zwischen Partitionen verschieben. Wenden Sie den Mandanten zuerst ohne Partition an.</translation>
    </message>
    <message>
        <source>TAPMS cannot relabel an exclusive group that keeps its nodes. Release them first.</source>
        <translation>TAPMS kann das Label einer exklusiven Gruppe, die ihre Knoten behält, nicht ändern. Geben Sie die Knoten zuerst frei.</translation>
    </message>
    <message>
        <source>TAPMS does not do this, so Tenure writes to HSM itself.</source>
        <translation>TAPMS erledigt das nicht, daher schreibt Tenure selbst in HSM.</translation>
    </message>
    <message>
        <source>TAPMS has no tenant “%1”.</source>
        <translation>TAPMS hat keinen Mandanten „%1“.</translation>
    </message>
    <message>
        <source>TAPMS has not yet brought the tenant&apos;s status up to its spec (state %1).</source>
        <translation>TAPMS hat den Status des Mandanten noch nicht an seine Spec angeglichen (Zustand %1).</translation>
    </message>
    <message>
        <source>TAPMS has not yet finished creating the tenant (state %1).</source>
        <translation>TAPMS hat das Erstellen des Mandanten noch nicht abgeschlossen (Zustand %1).</translation>
    </message>
    <message>
        <source>TAPMS is done, and HSM and the namespaces show it.</source>
        <translation>TAPMS ist fertig, und HSM und die Namespaces bestätigen das.</translation>
    </message>
    <message>
        <source>TAPMS is done, but HSM or the namespaces cannot be asked.</source>
        <translation>TAPMS ist fertig, aber HSM oder die Namespaces lassen sich nicht abfragen.</translation>
    </message>
    <message>
        <source>TAPMS is not installed on this cluster, so it has no tenants.</source>
        <translation>TAPMS ist auf diesem Cluster nicht installiert, daher hat er keine Mandanten.</translation>
    </message>
    <message>
        <source>TAPMS is removing the tenant&apos;s namespaces and groups.</source>
        <translation>TAPMS entfernt gerade die Namespaces und Gruppen des Mandanten.</translation>
    </message>
    <message>
        <source>TAPMS is still working on an earlier edit of the tenant.</source>
        <translation>TAPMS arbeitet noch an einer früheren Bearbeitung des Mandanten.</translation>
    </message>
    <message>
        <source>TAPMS makes and deletes namespace %1. Edit tenant %2 instead.</source>
        <translation>Namespace %1 wird von TAPMS erstellt und gelöscht. Bearbeiten Sie stattdessen den Mandanten %2.</translation>
    </message>
    <message>
        <source>TAPMS misreads the hyphens in this tenant&apos;s names, and would delete namespace %1.</source>
        <translation>TAPMS deutet die Bindestriche in den Namen dieses Mandanten falsch und würde Namespace %1 löschen.</translation>
    </message>
    <message>
        <source>TAPMS never repairs this.</source>
        <translation>TAPMS repariert das nie.</translation>
    </message>
    <message>
        <source>TAPMS reconciles only the namespace “tenants”.</source>
        <translation>TAPMS gleicht nur den Namespace „tenants“ ab.</translation>
    </message>
    <message>
        <source>TAPMS says %1</source>
        <translation>TAPMS meldet %1</translation>
    </message>
    <message>
        <source>TAPMS still shows the tenant as %1.</source>
        <translation>TAPMS zeigt den Mandanten noch als %1.</translation>
    </message>
    <message>
        <source>TAPMS takes xnames only in lower case without leading zeros: %1.</source>
        <translation>TAPMS akzeptiert Xnames nur in Kleinbuchstaben und ohne führende Nullen: %1.</translation>
    </message>
    <message>
        <source>TENANT</source>
        <translation>MANDANT</translation>
    </message>
    <message>
        <source>TLS to the proxy failed: %1</source>
        <translation>TLS zum Proxy ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Taint key</source>
        <translation>Taint-Schlüssel</translation>
    </message>
    <message>
        <source>Take %1 out of HNC&apos;s configuration</source>
        <translation>%1 aus der Konfiguration von HNC entfernen</translation>
    </message>
    <message>
        <source>Take Over…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremde übernehmen</translation>
    </message>
    <message>
        <source>Take Them Out of the Lists</source>
        <translation>Aus den Listen entfernen</translation>
    </message>
    <message>
        <source>Take nodes from their tenants.</source>
        <translation>Entzieht Knoten ihren Mandanten.</translation>
    </message>
    <message>
        <source>Take role %1 from group %2</source>
        <translation>Der Gruppe %2 die Rolle %1 entziehen</translation>
    </message>
    <message>
        <source>Take the new nodes out of Tenant %1 again</source>
        <translation>Die neuen Knoten wieder aus Tenant %1 entfernen</translation>
    </message>
    <message>
        <source>Takes every node with this feature.</source>
        <translation>Umfasst jeden Knoten mit diesem Feature.</translation>
    </message>
    <message>
        <source>Takes these nodes.</source>
        <translation>Umfasst diese Knoten.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>Tenant %1</source>
        <translation>Mandant %1</translation>
    </message>
    <message>
        <source>Tenant %1 has %2 too, and an exclusive node has one owner.</source>
        <translation>Auch Mandant %1 hat %2, und ein exklusiver Knoten hat nur einen Besitzer.</translation>
    </message>
    <message>
        <source>Tenant %1 has %2 too; neither group is exclusive.</source>
        <translation>Auch Mandant %1 hat %2; keine der beiden Gruppen ist exklusiv.</translation>
    </message>
    <message>
        <source>Tenant %1 has the namespace %2 too, and deleting either tenant would destroy it. Choose another name.</source>
        <translation>Auch Mandant %1 hat den Namespace %2, und das Löschen eines der beiden Mandanten würde ihn vernichten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Tenant %1 is also defined on line %2. Helm ignores all of that.</source>
        <translation>Mandant %1 ist auch in Zeile %2 definiert. Helm ignoriert jene Definition vollständig.</translation>
    </message>
    <message>
        <source>Tenant %1 is gone.</source>
        <translation>Mandant %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Tenant %1 is removed or renamed. Deploying this file deletes its namespace, with all that is in it.</source>
        <translation>Mandant %1 wird entfernt oder umbenannt. Das Ausrollen dieser Datei löscht seinen Namespace mit dem gesamten Inhalt.</translation>
    </message>
    <message>
        <source>Tenant %1 is stuck in %2. %3</source>
        <translation>Mandant %1 hängt im Zustand %2 fest. %3</translation>
    </message>
    <message numerus="yes">
        <source>Tenant %1 lacks its namespace(s) %2.</source>
        <translation>
            <numerusform>Dem Mandanten %1 fehlt sein Namespace %2.</numerusform>
            <numerusform>Dem Mandanten %1 fehlen seine Namespaces %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tenant %1 uses %2 too, and deleting either tenant would delete it.</source>
        <translation>Auch Mandant %1 verwendet %2, und mit jedem der beiden Mandanten würde sie gelöscht.</translation>
    </message>
    <message>
        <source>Tenant %1 was changed by someone else after the plan was made.</source>
        <translation>Mandant %1 wurde nach dem Erstellen des Plans von jemand anderem geändert.</translation>
    </message>
    <message>
        <source>Tenant %1 was deleted by someone else meanwhile.</source>
        <translation>Mandant %1 wurde inzwischen von jemand anderem gelöscht.</translation>
    </message>
    <message>
        <source>Tenant YAML</source>
        <translation>YAML des Mandanten</translation>
    </message>
    <message>
        <source>Tenant commands</source>
        <translation>Befehle für den Mandanten</translation>
    </message>
    <message>
        <source>Tenant health</source>
        <translation>Befund des Mandanten</translation>
    </message>
    <message>
        <source>Tenant list</source>
        <translation>Mandantenliste</translation>
    </message>
    <message>
        <source>Tenant name</source>
        <translation>Mandantenname</translation>
    </message>
    <message>
        <source>Tenant names on this site start with “%1”; “%2” would stay New.</source>
        <translation>Mandantennamen beginnen an diesem Standort mit „%1“; „%2“ bliebe im Zustand New.</translation>
    </message>
    <message>
        <source>Tenant namespace</source>
        <translation>Namespace des Mandanten</translation>
    </message>
    <message>
        <source>Tenant views</source>
        <translation>Ansichten des Mandanten</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>Tenants to drop nodes on</source>
        <translation>Mandanten, auf die sich Knoten ziehen lassen</translation>
    </message>
    <message>
        <source>Tenure %1

A console for sharing one supercomputer or Kubernetes cluster among tenants.

Licensed under the Apache License 2.0.</source>
        <translation>Tenure %1

Eine Konsole, um einen Supercomputer oder Kubernetes-Cluster unter Mandanten aufzuteilen.

Lizenziert unter der Apache License 2.0.</translation>
    </message>
    <message>
        <source>Tenure cannot run a step of kind %1.</source>
        <translation>Tenure kann keinen Schritt der Art %1 ausführen.</translation>
    </message>
    <message>
        <source>Tenure cannot tell which %1 will be copied. %2</source>
        <translation>Tenure kann nicht feststellen, welche %1 kopiert werden. %2</translation>
    </message>
    <message>
        <source>Tenure changes nothing without it. Repair or move the file, or set XDG_DATA_HOME.</source>
        <translation>Ohne Journal ändert Tenure nichts. Reparieren oder verschieben Sie die Datei, oder setzen Sie XDG_DATA_HOME.</translation>
    </message>
    <message>
        <source>Tenure could not learn which names HNC manages here, so HNC may refuse this one.</source>
        <translation>Tenure konnte nicht ermitteln, welche Namen HNC hier verwaltet, daher lehnt HNC diesen womöglich ab.</translation>
    </message>
    <message>
        <source>Tenure does not know the field “%1”; the server drops it unless it does.</source>
        <translation>Tenure kennt das Feld „%1“ nicht; der Server verwirft es, sofern er es ebenfalls nicht kennt.</translation>
    </message>
    <message>
        <source>Tenure for scripts and SSH sessions.</source>
        <translation>Tenure für Skripte und SSH-Sitzungen.</translation>
    </message>
    <message>
        <source>Tenure is in read-only mode, so nothing was changed.</source>
        <translation>Tenure ist im Nur-Lese-Modus, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Tenure is not connected to a cluster.</source>
        <translation>Tenure ist mit keinem Cluster verbunden.</translation>
    </message>
    <message>
        <source>Tenure is still reading what HNC propagates. Wait a moment.</source>
        <translation>Tenure liest noch, was HNC propagiert. Warten Sie einen Moment.</translation>
    </message>
    <message>
        <source>Tenure reads the secret with your kubeconfig and sends it to Keycloak. CSM&apos;s logs will name admin-client, not you.</source>
        <translation>Tenure liest das Secret mit Ihrer Kubeconfig und sendet es an Keycloak. In den Protokollen von CSM erscheint admin-client, nicht Ihr Name.</translation>
    </message>
    <message>
        <source>Tenure saves no passwords. Name such a proxy in HTTPS_PROXY.</source>
        <translation>Tenure speichert keine Passwörter. Geben Sie einen solchen Proxy in HTTPS_PROXY an.</translation>
    </message>
    <message>
        <source>Tenure stores no passwords. Type the one that is marked as hidden again.</source>
        <translation>Tenure speichert keine Passwörter. Geben Sie das als verborgen markierte erneut ein.</translation>
    </message>
    <message>
        <source>Term %1</source>
        <translation>Term %1</translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation>Wird beendet</translation>
    </message>
    <message>
        <source>Text with errors is not in the draft, and will be lost.</source>
        <translation>Text mit Fehlern ist nicht im Entwurf und geht verloren.</translation>
    </message>
    <message>
        <source>Text without a key follows %1. Put a value with blanks in quotes.</source>
        <translation>Auf %1 folgt Text ohne Schlüssel. Setzen Sie einen Wert mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>That fix no longer fits %1.</source>
        <translation>Diese Korrektur passt nicht mehr zu %1.</translation>
    </message>
    <message>
        <source>That makes %L1 CPUs, and Slurm counts at most 65,535 on a node.</source>
        <translation>Das ergibt %L1 CPUs, und Slurm zählt höchstens 65.535 je Knoten.</translation>
    </message>
    <message>
        <source>That type is listed already.</source>
        <translation>Dieser Typ ist bereits aufgeführt.</translation>
    </message>
    <message>
        <source>The ACL “%1” has more than one space, so YuniKorn cannot load it. Write users, one space and groups, with only commas inside each list.</source>
        <translation>Die ACL „%1“ enthält mehr als ein Leerzeichen, daher kann YuniKorn sie nicht laden. Schreiben Sie Benutzer, ein Leerzeichen und Gruppen, innerhalb der Listen nur mit Kommas.</translation>
    </message>
    <message>
        <source>The CSM gateway</source>
        <translation>Das CSM-Gateway</translation>
    </message>
    <message>
        <source>The CSM gateway&apos;s address is not an https:// address.</source>
        <translation>Die Adresse des CSM-Gateways beginnt nicht mit https://.</translation>
    </message>
    <message>
        <source>The CSM gateway, in place of TENURE_GATEWAY.</source>
        <translation>Das CSM-Gateway, anstelle von TENURE_GATEWAY.</translation>
    </message>
    <message>
        <source>The Fix Is in the Draft</source>
        <translation>Die Korrektur ist im Entwurf</translation>
    </message>
    <message>
        <source>The Job generated files that Slurm cluster %1 must not load. %2</source>
        <translation>Der Job hat Dateien generiert, die Slurm-Cluster %1 nicht laden darf. %2</translation>
    </message>
    <message>
        <source>The Job has ended and is gone.</source>
        <translation>Der Job ist beendet und existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The Job is complete.</source>
        <translation>Der Job ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The Kubernetes API server</source>
        <translation>Der Kubernetes-API-Server</translation>
    </message>
    <message>
        <source>The MPI support that srun uses unless told otherwise.</source>
        <translation>Die MPI-Unterstützung, die srun ohne andere Angabe verwendet.</translation>
    </message>
    <message>
        <source>The Secret holds it.</source>
        <translation>Das Secret enthält sie.</translation>
    </message>
    <message>
        <source>The Slurm operator has not created %1.</source>
        <translation>Der Slurm-Operator hat %1 nicht erstellt.</translation>
    </message>
    <message>
        <source>The Slurm operator may still change them.</source>
        <translation>Der Slurm-Operator kann sie noch ändern.</translation>
    </message>
    <message>
        <source>The Slurm operator starts them once the cluster is created.</source>
        <translation>Der Slurm-Operator startet sie, sobald der Cluster erstellt ist.</translation>
    </message>
    <message>
        <source>The TAPMS operator has logged nothing about the tenant; it may be stuck.</source>
        <translation>Der TAPMS-Operator hat nichts zu dem Mandanten protokolliert; womöglich hängt er.</translation>
    </message>
    <message>
        <source>The TAPMS operator has logged nothing about this tenant.</source>
        <translation>Der TAPMS-Operator hat nichts zu diesem Mandanten protokolliert.</translation>
    </message>
    <message>
        <source>The TAPMS operator last logged: “%1”.</source>
        <translation>Der TAPMS-Operator hat zuletzt protokolliert: „%1“.</translation>
    </message>
    <message>
        <source>The TAPMS operator&apos;s log, shown with the tenant, may say why.</source>
        <translation>Das Protokoll des TAPMS-Operators, das beim Mandanten angezeigt wird, nennt womöglich den Grund.</translation>
    </message>
    <message>
        <source>The VNIs %1 of Slurm cluster %2 overlap %3 of %4, so their jobs could reach each other.</source>
        <translation>Die VNIs %1 von Slurm-Cluster %2 überschneiden sich mit %3 von %4, daher könnten ihre Jobs einander erreichen.</translation>
    </message>
    <message>
        <source>The YAML cannot be read</source>
        <translation>Das YAML ist nicht lesbar</translation>
    </message>
    <message>
        <source>The YAML has no document number %1.</source>
        <translation>Das YAML hat kein Dokument Nummer %1.</translation>
    </message>
    <message>
        <source>The YAML has no “%1”.</source>
        <translation>Das YAML enthält kein „%1“.</translation>
    </message>
    <message>
        <source>The YAML of %1 has errors, so it is not in the draft. Correct or revert it first.</source>
        <translation>Das YAML von %1 enthält Fehler und ist daher nicht im Entwurf. Korrigieren Sie es zuerst, oder setzen Sie es zurück.</translation>
    </message>
    <message>
        <source>The YAML of Slurm cluster %1 does not parse. Correct or revert it.</source>
        <translation>Das YAML von Slurm-Cluster %1 ist nicht lesbar. Korrigieren Sie es, oder setzen Sie es zurück.</translation>
    </message>
    <message>
        <source>The address %1 is also that of Slurm cluster %2.</source>
        <translation>Die Adresse %1 gehört auch zu Slurm-Cluster %2.</translation>
    </message>
    <message>
        <source>The admission controller labels each pod that has no queue label with queue=%1.</source>
        <translation>Der Admission-Controller gibt jedem Pod ohne Queue-Label das Label queue=%1.</translation>
    </message>
    <message>
        <source>The admission controller&apos;s settings are other keys of the ConfigMap %1.</source>
        <translation>Die Einstellungen des Admission-Controllers sind weitere Schlüssel der ConfigMap %1.</translation>
    </message>
    <message>
        <source>The allowed hosts are written, not confirmed. %1</source>
        <translation>Die erlaubten Hosts sind geschrieben, nicht bestätigt. %1</translation>
    </message>
    <message>
        <source>The allowed hosts of %1 are not yet enforced. %2</source>
        <translation>Die erlaubten Hosts von %1 werden noch nicht durchgesetzt. %2</translation>
    </message>
    <message>
        <source>The application is already in %1.</source>
        <translation>Die Anwendung ist bereits in %1.</translation>
    </message>
    <message>
        <source>The auth-provider “%1” is gone from kubectl too; use its exec plugin.</source>
        <translation>Den auth-provider „%1“ gibt es auch in kubectl nicht mehr; verwenden Sie sein exec-Plugin.</translation>
    </message>
    <message>
        <source>The bracket is not closed, so Slurm reads the name %1.</source>
        <translation>Die Klammer ist nicht geschlossen, daher liest Slurm den Namen %1.</translation>
    </message>
    <message>
        <source>The built-in rule (provided)</source>
        <translation>Die eingebaute Regel (provided)</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be fetched: %2.</source>
        <translation>Das Zertifikat von %1 lässt sich nicht abrufen: %2.</translation>
    </message>
    <message>
        <source>The certificate that you have trusted</source>
        <translation>Das Zertifikat, dem Sie vertraut haben</translation>
    </message>
    <message>
        <source>The change failed, and everything was put back.</source>
        <translation>Die Änderung ist fehlgeschlagen, und alles wurde zurückgesetzt.</translation>
    </message>
    <message>
        <source>The change is too large for its marker, so only its author&apos;s journal has it.</source>
        <translation>Die Änderung ist zu groß für ihre Markierung und steht daher nur im Journal ihres Urhebers.</translation>
    </message>
    <message>
        <source>The change is unfinished, and your draft is kept.</source>
        <translation>Die Änderung ist unvollständig, und Ihr Entwurf bleibt erhalten.</translation>
    </message>
    <message>
        <source>The change is unfinished. Run “tenurectl resume”, or “tenurectl resume --roll-back”.</source>
        <translation>Die Änderung ist unvollständig. Führen Sie „tenurectl resume“ oder „tenurectl resume --roll-back“ aus.</translation>
    </message>
    <message>
        <source>The change was stopped.</source>
        <translation>Die Änderung wurde angehalten.</translation>
    </message>
    <message>
        <source>The chart prints names without quotes, so Helm would read “%1” as %2, not as text. Choose another name.</source>
        <translation>Das Chart gibt Namen ohne Anführungszeichen aus, daher würde Helm „%1“ als %2 lesen, nicht als Text. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The checks find nothing wrong.</source>
        <translation>Die Prüfungen finden nichts zu beanstanden.</translation>
    </message>
    <message>
        <source>The child “%1” is listed twice.</source>
        <translation>Das Kind „%1“ ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>The client certificate is not a PEM certificate.</source>
        <translation>Das Client-Zertifikat ist kein PEM-Zertifikat.</translation>
    </message>
    <message>
        <source>The client key is missing, or is not an RSA, EC or Ed25519 key in PEM.</source>
        <translation>Der Client-Schlüssel fehlt oder ist kein RSA-, EC- oder Ed25519-Schlüssel im PEM-Format.</translation>
    </message>
    <message>
        <source>The cluster also allows %1.</source>
        <translation>Der Cluster erlaubt auch %1.</translation>
    </message>
    <message>
        <source>The cluster also allows exec to %1.</source>
        <translation>Der Cluster erlaubt Exec auch für %1.</translation>
    </message>
    <message>
        <source>The cluster also gives read access to %1.</source>
        <translation>Der Cluster gewährt auch %1 Lesezugriff.</translation>
    </message>
    <message>
        <source>The cluster does not allow %1.</source>
        <translation>Der Cluster erlaubt %1 nicht.</translation>
    </message>
    <message>
        <source>The cluster does not have this tenant&apos;s namespace.</source>
        <translation>Der Namespace dieses Mandanten fehlt im Cluster.</translation>
    </message>
    <message>
        <source>The cluster has no ValidatingAdmissionPolicy, which came with Kubernetes 1.30, so the allowed hosts are not in effect.</source>
        <translation>Der Cluster kennt keine ValidatingAdmissionPolicy, die es seit Kubernetes 1.30 gibt, daher sind die erlaubten Hosts nicht wirksam.</translation>
    </message>
    <message>
        <source>The cluster has no namespace “%1”.</source>
        <translation>Der Cluster hat keinen Namespace „%1“.</translation>
    </message>
    <message>
        <source>The cluster has no namespaced type %1.</source>
        <translation>Der Cluster hat keinen Namespace-gebundenen Typ %1.</translation>
    </message>
    <message>
        <source>The cluster has this tenant as the file says.</source>
        <translation>Der Cluster hat diesen Mandanten so, wie die Datei ihn beschreibt.</translation>
    </message>
    <message>
        <source>The cluster warns: %1</source>
        <translation>Der Cluster warnt: %1</translation>
    </message>
    <message>
        <source>The cluster&apos;s admin-client-auth secret</source>
        <translation>Secret admin-client-auth des Clusters</translation>
    </message>
    <message>
        <source>The cluster&apos;s name in accounting and in its saved state. It cannot change once it has run.</source>
        <translation>Der Name des Clusters im Accounting und in seinem gespeicherten Zustand. Nach dem ersten Start lässt er sich nicht mehr ändern.</translation>
    </message>
    <message>
        <source>The cluster&apos;s objects are still loading.</source>
        <translation>Die Objekte des Clusters werden noch geladen.</translation>
    </message>
    <message>
        <source>The cluster&apos;s own ClusterRole %1 can read secrets, so Tenure binds no group to it. Take that right away first.</source>
        <translation>Die clustereigene ClusterRole %1 darf Secrets lesen, daher bindet Tenure keine Gruppe an sie. Entziehen Sie ihr zuerst dieses Recht.</translation>
    </message>
    <message>
        <source>The cluster&apos;s server is not an https:// address.</source>
        <translation>Der Server des Clusters ist keine Adresse mit https://.</translation>
    </message>
    <message>
        <source>The cluster&apos;s webhook %1 refused the change: %2.</source>
        <translation>Der Webhook %1 des Clusters hat die Änderung abgelehnt: %2.</translation>
    </message>
    <message>
        <source>The connection was closed.</source>
        <translation>Die Verbindung wurde geschlossen.</translation>
    </message>
    <message>
        <source>The controller %1 is given twice.</source>
        <translation>Der Controller %1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The controller does not answer. %1</source>
        <translation>Der Controller antwortet nicht. %1</translation>
    </message>
    <message>
        <source>The controller of Slurm cluster %1 has not loaded its present files.</source>
        <translation>Der Controller von Slurm-Cluster %1 hat seine aktuellen Dateien nicht geladen.</translation>
    </message>
    <message>
        <source>The controller of Slurm cluster %1 is down. %2</source>
        <translation>Der Controller von Slurm-Cluster %1 ist ausgefallen. %2</translation>
    </message>
    <message>
        <source>The controller still has its old nodes, which only a restart changes before Slurm 24.11.</source>
        <translation>Der Controller hat noch seine alten Knoten, was sich vor Slurm 24.11 nur durch einen Neustart ändert.</translation>
    </message>
    <message>
        <source>The controller, as name or name(address). Further lines give its backups in order.</source>
        <translation>Der Controller, als Name oder Name(Adresse). Weitere Zeilen nennen der Reihe nach seine Backups.</translation>
    </message>
    <message>
        <source>The copies are deleted, and their sources kept.</source>
        <translation>Die Kopien werden gelöscht, ihre Quellen bleiben erhalten.</translation>
    </message>
    <message>
        <source>The copies of %1 %2 in %3 are deleted, and their source is gone.</source>
        <translation>Die Kopien von %1 %2 in %3 werden gelöscht, und ihre Quelle existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The copy has the same domains and groups. Change those next.</source>
        <translation>Die Kopie hat dieselben Domains und Gruppen. Ändern Sie diese als Nächstes.</translation>
    </message>
    <message>
        <source>The cores of each processor.</source>
        <translation>Die Kerne jedes Prozessors.</translation>
    </message>
    <message>
        <source>The cores that are closest to the device.</source>
        <translation>Die Kerne, die dem Gerät am nächsten liegen.</translation>
    </message>
    <message>
        <source>The cray CLI names no gateway here. Run “cray init”.</source>
        <translation>Die cray-CLI nennt hier kein Gateway. Führen Sie „cray init“ aus.</translation>
    </message>
    <message>
        <source>The cray CLI&apos;s token</source>
        <translation>Token der cray-CLI</translation>
    </message>
    <message>
        <source>The default way of binding tasks.</source>
        <translation>Die Standardart, Tasks zu binden.</translation>
    </message>
    <message>
        <source>The device files, as in /dev/nvidia[0-3].</source>
        <translation>Die Gerätedateien, etwa /dev/nvidia[0-3].</translation>
    </message>
    <message>
        <source>The direct edits clash with yours.</source>
        <translation>Die direkten Bearbeitungen stehen im Konflikt mit Ihren.</translation>
    </message>
    <message>
        <source>The domain has no name.</source>
        <translation>Die Domain hat keinen Namen.</translation>
    </message>
    <message>
        <source>The draft also applies this file&apos;s tenants directly to %1.</source>
        <translation>Der Entwurf wendet die Mandanten dieser Datei außerdem direkt auf %1 an.</translation>
    </message>
    <message>
        <source>The draft deletes namespace %1.</source>
        <translation>Der Entwurf löscht Namespace %1.</translation>
    </message>
    <message>
        <source>The draft deletes this cluster, with its queue and accounting data.</source>
        <translation>Der Entwurf löscht diesen Cluster mit seiner Warteschlange und seinen Accounting-Daten.</translation>
    </message>
    <message>
        <source>The draft regenerates this cluster&apos;s files and has Slurm load them.</source>
        <translation>Der Entwurf generiert die Dateien dieses Clusters neu und lässt Slurm sie laden.</translation>
    </message>
    <message>
        <source>The effect on today&apos;s pods is not known. %1</source>
        <translation>Die Auswirkung auf die derzeitigen Pods ist unbekannt. %1</translation>
    </message>
    <message>
        <source>The exception for %1 is not in the draft. %2</source>
        <translation>Die Ausnahme für %1 ist nicht im Entwurf. %2</translation>
    </message>
    <message>
        <source>The fewest nodes that one job may have.</source>
        <translation>Die Mindestzahl an Knoten für einen Job.</translation>
    </message>
    <message>
        <source>The file already has a tenant %1.</source>
        <translation>Die Datei enthält bereits einen Mandanten %1.</translation>
    </message>
    <message>
        <source>The file begins with a byte order mark, which Slurm reads as part of the first line. Save it as UTF-8 without one.</source>
        <translation>Die Datei beginnt mit einer Byte Order Mark, die Slurm als Teil der ersten Zeile liest. Speichern Sie sie als UTF-8 ohne BOM.</translation>
    </message>
    <message>
        <source>The file cannot be compared with the cluster now. %1</source>
        <translation>Die Datei lässt sich gerade nicht mit dem Cluster vergleichen. %1</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Die Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The file cannot be read as YAML</source>
        <translation>Die Datei ist nicht als YAML lesbar</translation>
    </message>
    <message>
        <source>The file has no root queue, so YuniKorn adds this one, which can have only limits.</source>
        <translation>Die Datei hat keine Queue root, daher ergänzt YuniKorn diese, die nur Limits haben kann.</translation>
    </message>
    <message>
        <source>The file has no “tenants”, so it defines none.</source>
        <translation>Die Datei enthält kein „tenants“ und definiert daher keine Mandanten.</translation>
    </message>
    <message>
        <source>The file has no “tenure.repository”, so the Flux sources are suspended and not in effect.</source>
        <translation>Die Datei enthält kein „tenure.repository“, daher sind die Flux-Quellen ausgesetzt und nicht wirksam.</translation>
    </message>
    <message>
        <source>The file last given to “kubectl apply” (last-applied-configuration) lacks %1, so applying it again would delete that. Export the manifest of %2, and apply that in its place.</source>
        <translation>In der zuletzt an „kubectl apply“ übergebenen Datei (last-applied-configuration) fehlt %1; erneutes Anwenden würde das also löschen. Exportieren Sie das Manifest von %2, und wenden Sie stattdessen dieses an.</translation>
    </message>
    <message>
        <source>The files of Slurm cluster %1 still name nodes that leave it.</source>
        <translation>Die Dateien von Slurm-Cluster %1 nennen noch Knoten, die ihn verlassen.</translation>
    </message>
    <message>
        <source>The first rule that matches decides.</source>
        <translation>Die erste Regel, die greift, entscheidet.</translation>
    </message>
    <message>
        <source>The flag Task is gone. Use CPU_Bind.</source>
        <translation>Das Flag Task ist entfallen. Verwenden Sie CPU_Bind.</translation>
    </message>
    <message>
        <source>The folder whose size nodes report as temporary disk.</source>
        <translation>Der Ordner, dessen Größe Knoten als temporären Plattenplatz melden.</translation>
    </message>
    <message>
        <source>The folders that hold Slurm&apos;s plugins.</source>
        <translation>Die Ordner mit den Plugins von Slurm.</translation>
    </message>
    <message>
        <source>The form is: tenurectl %1.</source>
        <translation>Der Aufruf lautet: tenurectl %1.</translation>
    </message>
    <message>
        <source>The forms need a partition with queues.</source>
        <translation>Die Formulare brauchen eine Partition mit Queues.</translation>
    </message>
    <message>
        <source>The gateway and the cluster are different systems: %1. Tenure changes nothing until you name this cluster&apos;s own gateway.</source>
        <translation>Das Gateway und der Cluster sind verschiedene Systeme: %1. Tenure ändert nichts, bis Sie das eigene Gateway dieses Clusters angeben.</translation>
    </message>
    <message>
        <source>The gateway answers.</source>
        <translation>Das Gateway antwortet.</translation>
    </message>
    <message>
        <source>The gateway is saved. So as not to disturb the work under way, it takes effect when you connect again.</source>
        <translation>Das Gateway ist gespeichert. Um die laufende Arbeit nicht zu stören, wird es erst beim nächsten Verbinden wirksam.</translation>
    </message>
    <message>
        <source>The gateway&apos;s</source>
        <translation>Die des Gateways</translation>
    </message>
    <message>
        <source>The gateway&apos;s certificate authority, in place of TENURE_GATEWAY_CA.</source>
        <translation>Die Zertifizierungsstelle des Gateways, anstelle von TENURE_GATEWAY_CA.</translation>
    </message>
    <message>
        <source>The generic resources that nodes may offer, such as gpu.</source>
        <translation>Die generischen Ressourcen, die Knoten anbieten können, etwa gpu.</translation>
    </message>
    <message>
        <source>The group %1 is listed twice.</source>
        <translation>Die Gruppe %1 ist zweimal aufgeführt.</translation>
    </message>
    <message>
        <source>The group * needs a limit for a named group before it. To limit each user, write users: [&apos;*&apos;].</source>
        <translation>Vor der Gruppe * muss ein Limit für eine benannte Gruppe stehen. Um jeden Benutzer zu begrenzen, schreiben Sie users: [&apos;*&apos;].</translation>
    </message>
    <message>
        <source>The group has no name.</source>
        <translation>Die Gruppe hat keinen Namen.</translation>
    </message>
    <message>
        <source>The hardware threads of each core.</source>
        <translation>Die Hardware-Threads jedes Kerns.</translation>
    </message>
    <message>
        <source>The hierarchy of namespace %1 was changed by someone else after the plan was made.</source>
        <translation>Jemand anderes hat die Hierarchie des Namespace %1 geändert, nachdem der Plan erstellt wurde.</translation>
    </message>
    <message>
        <source>The host list stands for more than %L1 names.</source>
        <translation>Die Hostliste steht für mehr als %L1 Namen.</translation>
    </message>
    <message>
        <source>The host lists together stand for more than %L1 names.</source>
        <translation>Die Hostlisten stehen zusammen für mehr als %L1 Namen.</translation>
    </message>
    <message>
        <source>The host that runs slurmdbd.</source>
        <translation>Der Host, auf dem slurmdbd läuft.</translation>
    </message>
    <message>
        <source>The identity provider</source>
        <translation>Der Identitätsanbieter</translation>
    </message>
    <message>
        <source>The included file %1 does not exist. Add it, or remove this line.</source>
        <translation>Die eingebundene Datei %1 existiert nicht. Fügen Sie sie hinzu, oder entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>The journal %1 cannot be used: %2.</source>
        <translation>Das Journal %1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>The journal has no change %1 on this site.</source>
        <translation>Das Journal enthält für diesen Standort keine Änderung %1.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice. Remove one of them.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor. Entfernen Sie einen davon.</translation>
    </message>
    <message>
        <source>The kind must be Tenant or SlurmCluster, not “%1”.</source>
        <translation>Als kind ist Tenant oder SlurmCluster erlaubt, nicht „%1“.</translation>
    </message>
    <message>
        <source>The kind of log that completed jobs are written to.</source>
        <translation>Die Art des Protokolls, in das abgeschlossene Jobs geschrieben werden.</translation>
    </message>
    <message>
        <source>The kubeconfig %1 cannot be used. %2</source>
        <translation>Die Kubeconfig %1 ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>The kubeconfig file, in place of KUBECONFIG or ~/.kube/config.</source>
        <translation>Die Kubeconfig-Datei, anstelle von KUBECONFIG oder ~/.kube/config.</translation>
    </message>
    <message>
        <source>The kubeconfig has no contexts</source>
        <translation>Die Kubeconfig enthält keine Kontexte</translation>
    </message>
    <message>
        <source>The kubeconfig leaves the server unverified.</source>
        <translation>Die Kubeconfig lässt den Server ungeprüft.</translation>
    </message>
    <message>
        <source>The kubeconfig&apos;s context, in place of the current one.</source>
        <translation>Der Kontext der Kubeconfig, anstelle des aktuellen.</translation>
    </message>
    <message>
        <source>The kubeconfig&apos;s credential plugin “%1” failed. %2</source>
        <translation>Das Anmelde-Plugin „%1“ der Kubeconfig ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The label&apos;s key is missing.</source>
        <translation>Der Schlüssel des Labels fehlt.</translation>
    </message>
    <message>
        <source>The language changes when you next start Tenure.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Tenure.</translation>
    </message>
    <message>
        <source>The last resort (root.default)</source>
        <translation>Der letzte Ausweg (root.default)</translation>
    </message>
    <message>
        <source>The leading zero makes Slurm read %1 as octal, which is %2.</source>
        <translation>Wegen der führenden Null liest Slurm %1 als Oktalzahl, also als %2.</translation>
    </message>
    <message>
        <source>The leftover copies of %1 %2 in %3 are deleted, with any changes made to them.</source>
        <translation>Die verbliebenen Kopien von %1 %2 in %3 werden samt allen Änderungen daran gelöscht.</translation>
    </message>
    <message>
        <source>The library with which nodes find their GPUs.</source>
        <translation>Die Bibliothek, mit der Knoten ihre GPUs finden.</translation>
    </message>
    <message>
        <source>The limit of “%1” must set maxapplications to %2 at most, which is what “%3” has in %4.</source>
        <translation>Das Limit von „%1“ muss maxapplications auf höchstens %2 setzen; so viel hat „%3“ in %4.</translation>
    </message>
    <message>
        <source>The line holds the invisible character %1, which is no blank to Slurm.</source>
        <translation>Die Zeile enthält das unsichtbare Zeichen %1, das für Slurm kein Leerzeichen ist.</translation>
    </message>
    <message>
        <source>The line is not of the form Key=value. A comment begins with #.</source>
        <translation>Die Zeile hat nicht die Form Schlüssel=Wert. Ein Kommentar beginnt mit #.</translation>
    </message>
    <message>
        <source>The lines end in carriage returns alone, so Slurm reads them all as one.</source>
        <translation>Die Zeilen enden nur mit Wagenrückläufen, daher liest Slurm sie alle als eine.</translation>
    </message>
    <message>
        <source>The longest that a job may run.</source>
        <translation>Die längste erlaubte Laufzeit eines Jobs.</translation>
    </message>
    <message numerus="yes">
        <source>The members of %1 together may run %n application(s) and use %2.</source>
        <translation>
            <numerusform>Die Mitglieder von %1 dürfen zusammen %n Anwendung ausführen und %2 nutzen.</numerusform>
            <numerusform>Die Mitglieder von %1 dürfen zusammen %n Anwendungen ausführen und %2 nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The members of %1 together may run %n application(s).</source>
        <translation>
            <numerusform>Die Mitglieder von %1 dürfen zusammen %n Anwendung ausführen.</numerusform>
            <numerusform>Die Mitglieder von %1 dürfen zusammen %n Anwendungen ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The members of %1 together may use %2.</source>
        <translation>Die Mitglieder von %1 dürfen zusammen %2 nutzen.</translation>
    </message>
    <message>
        <source>The mode of %1 was changed by someone else after the plan was made.</source>
        <translation>Jemand anderes hat den Modus von %1 geändert, nachdem der Plan erstellt wurde.</translation>
    </message>
    <message>
        <source>The most MiB that a job may have for each CPU.</source>
        <translation>Die Höchstzahl an MiB, die ein Job je CPU haben darf.</translation>
    </message>
    <message>
        <source>The most MiB that a job may have on each node.</source>
        <translation>Die Höchstzahl an MiB, die ein Job je Knoten haben darf.</translation>
    </message>
    <message>
        <source>The most nodes that one job may have.</source>
        <translation>Die Höchstzahl an Knoten für einen Job.</translation>
    </message>
    <message>
        <source>The name %1 is taken by a namespace outside this tenant.</source>
        <translation>Der Name %1 ist von einem Namespace außerhalb dieses Mandanten belegt.</translation>
    </message>
    <message>
        <source>The name %1 is taken by the Slurm cluster in %2.</source>
        <translation>Der Name %1 ist vom Slurm-Cluster in %2 belegt.</translation>
    </message>
    <message>
        <source>The name cannot change: TAPMS would make a second tree of namespaces and orphan the first.</source>
        <translation>Der Name lässt sich nicht ändern: TAPMS würde einen zweiten Namespace-Baum anlegen und den ersten verwaisen lassen.</translation>
    </message>
    <message>
        <source>The namespace “%1” is reserved for Kubernetes. Choose another name.</source>
        <translation>Der Namespace „%1“ ist für Kubernetes reserviert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The new pods are not ready yet.</source>
        <translation>Die neuen Pods sind noch nicht bereit.</translation>
    </message>
    <message>
        <source>The new pods are ready.</source>
        <translation>Die neuen Pods sind bereit.</translation>
    </message>
    <message>
        <source>The node sort policy is fair or binpacking, not “%1”.</source>
        <translation>Die Sortierrichtlinie für Knoten ist fair oder binpacking, nicht „%1“.</translation>
    </message>
    <message>
        <source>The node states in which HealthCheckProgram runs.</source>
        <translation>Die Knotenzustände, in denen HealthCheckProgram läuft.</translation>
    </message>
    <message>
        <source>The nodes cannot be drained. %1</source>
        <translation>Die Knoten lassen sich nicht auf Drain setzen. %1</translation>
    </message>
    <message>
        <source>The nodes connected to it.</source>
        <translation>Die daran angeschlossenen Knoten.</translation>
    </message>
    <message>
        <source>The nodes from which jobs may be submitted to it.</source>
        <translation>Die Knoten, von denen aus Jobs an sie eingereicht werden dürfen.</translation>
    </message>
    <message>
        <source>The nodes may have changed, which only a restart tells Slurm before 24.11.</source>
        <translation>Die Knoten haben sich womöglich geändert, was Slurm vor 24.11 nur durch einen Neustart erfährt.</translation>
    </message>
    <message>
        <source>The nodes&apos; host names, if they differ from Slurm&apos;s names.</source>
        <translation>Die Hostnamen der Knoten, falls sie von den Namen in Slurm abweichen.</translation>
    </message>
    <message>
        <source>The number of mainboards.</source>
        <translation>Die Zahl der Mainboards.</translation>
    </message>
    <message>
        <source>The number of processors.</source>
        <translation>Die Zahl der Prozessoren.</translation>
    </message>
    <message>
        <source>The number of the first job.</source>
        <translation>Die Nummer des ersten Jobs.</translation>
    </message>
    <message>
        <source>The old Job %1/%2 does not go away.</source>
        <translation>Der alte Job %1/%2 verschwindet nicht.</translation>
    </message>
    <message>
        <source>The old cluster gave this reason: %1</source>
        <translation>Der bisherige Cluster nannte diesen Grund: %1</translation>
    </message>
    <message>
        <source>The old spelling of SlurmctldHost.</source>
        <translation>Die alte Schreibweise von SlurmctldHost.</translation>
    </message>
    <message>
        <source>The only QOS that may use it.</source>
        <translation>Die einzigen QOS, die sie nutzen dürfen.</translation>
    </message>
    <message>
        <source>The only Unix groups that may use it.</source>
        <translation>Die einzigen Unix-Gruppen, die sie nutzen dürfen.</translation>
    </message>
    <message>
        <source>The only accounts that may use it.</source>
        <translation>Die einzigen Accounts, die sie nutzen dürfen.</translation>
    </message>
    <message>
        <source>The operator behind that webhook is down; try again when it runs.</source>
        <translation>Der Operator hinter diesem Webhook ist ausgefallen; versuchen Sie es erneut, wenn er läuft.</translation>
    </message>
    <message>
        <source>The output format is text, json, markdown or script.</source>
        <translation>Das Ausgabeformat ist text, json, markdown oder script.</translation>
    </message>
    <message>
        <source>The output&apos;s format: text, json, markdown or script. With the last two, a plan is printed and not run.</source>
        <translation>Das Ausgabeformat: text, json, markdown oder script. Bei den letzten beiden wird ein Plan ausgegeben und nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The pane to show first: %1.</source>
        <translation>Der Bereich, der zuerst angezeigt wird: %1.</translation>
    </message>
    <message>
        <source>The partition “%1” has no “queues”.</source>
        <translation>Die Partition „%1“ hat keine „queues“.</translation>
    </message>
    <message>
        <source>The partition&apos;s limits differ from those of root. Make them the same to the letter, or keep only one of the two.</source>
        <translation>Die Limits der Partition weichen von denen von root ab. Gleichen Sie sie buchstabengetreu an, oder behalten Sie nur eine der beiden Angaben.</translation>
    </message>
    <message>
        <source>The password goes to Keycloak and is not kept.</source>
        <translation>Das Passwort geht an Keycloak und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The percentage of its memory that a job may really use.</source>
        <translation>Der Prozentsatz seines Speichers, den ein Job tatsächlich nutzen darf.</translation>
    </message>
    <message>
        <source>The plan destroys data, ends jobs or powers nodes off, so nothing was changed.</source>
        <translation>Der Plan vernichtet Daten, beendet Jobs oder schaltet Knoten aus, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The plan has errors.</source>
        <translation>Der Plan enthält Fehler.</translation>
    </message>
    <message>
        <source>The plan has just changed.</source>
        <translation>Der Plan hat sich soeben geändert.</translation>
    </message>
    <message>
        <source>The plan was not confirmed, so nothing was changed.</source>
        <translation>Der Plan wurde nicht bestätigt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The plugin for the interconnect, such as Slingshot.</source>
        <translation>Das Plugin für den Interconnect, etwa Slingshot.</translation>
    </message>
    <message>
        <source>The plugin that stages data for jobs.</source>
        <translation>Das Plugin, das Daten für Jobs bereitstellt.</translation>
    </message>
    <message>
        <source>The pod does not name the scheduler yunikorn, and the admission controller does not hand it over, so YuniKorn never sees it.</source>
        <translation>Der Pod nennt nicht den Scheduler yunikorn, und der Admission-Controller übergibt ihn nicht, daher sieht YuniKorn ihn nie.</translation>
    </message>
    <message>
        <source>The pod still has the old files.</source>
        <translation>Der Pod hat noch die alten Dateien.</translation>
    </message>
    <message>
        <source>The port on which slurmdbd listens.</source>
        <translation>Der Port, auf dem slurmdbd lauscht.</translation>
    </message>
    <message>
        <source>The port on which the daemon on each node listens.</source>
        <translation>Der Port, auf dem der Daemon auf jedem Knoten lauscht.</translation>
    </message>
    <message>
        <source>The port, or ports, on which the controller listens.</source>
        <translation>Der Port oder die Ports, auf denen der Controller lauscht.</translation>
    </message>
    <message>
        <source>The ports on which srun listens, for firewalls.</source>
        <translation>Die Ports, auf denen srun lauscht, für Firewalls.</translation>
    </message>
    <message>
        <source>The primary Slurm holds these VNIs, so its range shrinks to %1.</source>
        <translation>Das primäre Slurm belegt diese VNIs, daher schrumpft sein Bereich auf %1.</translation>
    </message>
    <message>
        <source>The processors or addresses of its nodes change, which slurmctld reads only when it starts.</source>
        <translation>Die Prozessoren oder Adressen seiner Knoten ändern sich, und slurmctld liest sie nur beim Start.</translation>
    </message>
    <message>
        <source>The program that powers idle nodes off.</source>
        <translation>Das Programm, das Knoten im Leerlauf ausschaltet.</translation>
    </message>
    <message>
        <source>The program that powers nodes on for waiting jobs.</source>
        <translation>Das Programm, das Knoten für wartende Jobs einschaltet.</translation>
    </message>
    <message>
        <source>The program that reboots a node for scontrol reboot.</source>
        <translation>Das Programm, das einen Knoten bei scontrol reboot neu startet.</translation>
    </message>
    <message>
        <source>The program that sends mail about jobs.</source>
        <translation>Das Programm, das E-Mails zu Jobs versendet.</translation>
    </message>
    <message>
        <source>The proxy is not an http://, https:// or socks5:// address.</source>
        <translation>Die Adresse des Proxys beginnt nicht mit http://, https:// oder socks5://.</translation>
    </message>
    <message>
        <source>The queues below %1 are guaranteed %2 in all, more than its own guarantee of %3.</source>
        <translation>Den Queues unter %1 sind insgesamt %2 garantiert, mehr als deren eigene Garantie von %3.</translation>
    </message>
    <message>
        <source>The queues below %1 are guaranteed %2 in all, more than the maximum of %3 on %4.</source>
        <translation>Den Queues unter %1 sind insgesamt %2 garantiert, mehr als das Maximum von %3 in %4.</translation>
    </message>
    <message>
        <source>The quota controller has not yet taken up the quota of %1.</source>
        <translation>Der Quota-Controller hat das Kontingent von %1 noch nicht übernommen.</translation>
    </message>
    <message>
        <source>The range %1 holds more than 65,536 numbers.</source>
        <translation>Der Bereich %1 umfasst mehr als 65.536 Zahlen.</translation>
    </message>
    <message>
        <source>The range %1 runs backwards.</source>
        <translation>Der Bereich %1 läuft rückwärts.</translation>
    </message>
    <message>
        <source>The release to check a file for.</source>
        <translation>Die Version, für die eine Datei geprüft wird.</translation>
    </message>
    <message>
        <source>The resource, as GresTypes lists it.</source>
        <translation>Die Ressource, wie GresTypes sie aufführt.</translation>
    </message>
    <message>
        <source>The role of %1 is not %2, so TAPMS refuses every edit of the tenant.</source>
        <translation>Die Rolle von %1 ist nicht %2, daher lehnt TAPMS jede Bearbeitung des Mandanten ab.</translation>
    </message>
    <message>
        <source>The root queue cannot set resources: it always has the whole cluster. Set them on the queues below it.</source>
        <translation>Die Queue root kann keine Ressourcen festlegen: Sie hat immer den ganzen Cluster. Legen Sie sie in den Queues darunter fest.</translation>
    </message>
    <message>
        <source>The sandbox is not running. %1</source>
        <translation>Die Sandbox läuft nicht. %1</translation>
    </message>
    <message>
        <source>The scheduler shows the new configuration in force.</source>
        <translation>Der Scheduler zeigt die neue Konfiguration als wirksam an.</translation>
    </message>
    <message>
        <source>The scheduler still shows another value for %1.</source>
        <translation>Der Scheduler zeigt für %1 noch einen anderen Wert.</translation>
    </message>
    <message>
        <source>The scheduler still uses other queues. If it cannot load the new ones, only its log says why.</source>
        <translation>Der Scheduler verwendet noch andere Queues. Kann er die neuen nicht laden, nennt nur sein Protokoll den Grund.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s REST service is asked through the API server. If it does not answer, the change is written, not confirmed.</source>
        <translation>Der REST-Dienst des Schedulers wird über den API-Server abgefragt. Antwortet er nicht, ist die Änderung geschrieben, nicht bestätigt.</translation>
    </message>
    <message>
        <source>The secret admin-client-auth cannot be read. %1</source>
        <translation>Das Secret admin-client-auth kann nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>The server does not show the edit yet.</source>
        <translation>Der Server zeigt die Bearbeitung noch nicht.</translation>
    </message>
    <message>
        <source>The server publishes no fields for a SlurmCluster.</source>
        <translation>Der Server veröffentlicht keine Felder für einen SlurmCluster.</translation>
    </message>
    <message>
        <source>The server would drop “%1”: write %2.</source>
        <translation>Der Server würde „%1“ verwerfen: Schreiben Sie %2.</translation>
    </message>
    <message>
        <source>The site has %1.</source>
        <translation>Am Standort gibt es %1.</translation>
    </message>
    <message>
        <source>The site has changed, and this plan with it. Read it again.</source>
        <translation>Der Standort hat sich geändert und mit ihm dieser Plan. Lesen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The site has no global hooks.</source>
        <translation>Der Standort hat keine globalen Hooks.</translation>
    </message>
    <message>
        <source>The site is already as the draft wants it.</source>
        <translation>Der Standort entspricht bereits dem Entwurf.</translation>
    </message>
    <message>
        <source>The site is still loading.</source>
        <translation>Der Standort wird noch geladen.</translation>
    </message>
    <message>
        <source>The site&apos;s own Slurm</source>
        <translation>Das eigene Slurm des Standorts</translation>
    </message>
    <message>
        <source>The site&apos;s settings cannot be saved in %1.</source>
        <translation>Die Standorteinstellungen lassen sich nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>The slot of %1 is empty.</source>
        <translation>Der Steckplatz von %1 ist leer.</translation>
    </message>
    <message>
        <source>The space ends the users, so “%1” is read as groups. Remove it if these are users.</source>
        <translation>Das Leerzeichen beendet die Benutzer, daher wird „%1“ als Gruppen gelesen. Entfernen Sie es, falls dies Benutzer sind.</translation>
    </message>
    <message>
        <source>The standby slurmdbd, asked when the main one does not answer.</source>
        <translation>Der Reserve-slurmdbd, der gefragt wird, wenn der primäre nicht antwortet.</translation>
    </message>
    <message>
        <source>The state that the nodes start in.</source>
        <translation>Der Zustand, in dem die Knoten starten.</translation>
    </message>
    <message>
        <source>The state to put them in.</source>
        <translation>Der Zustand, in den sie versetzt werden.</translation>
    </message>
    <message>
        <source>The step “%1” is forbidden. %2 Ask an administrator for the right.</source>
        <translation>Der Schritt „%1“ ist nicht erlaubt. %2 Bitten Sie einen Administrator um die Berechtigung.</translation>
    </message>
    <message>
        <source>The suffixes are k, M, G, T, P, E, Ki, Mi, Gi, Ti, Pi and Ei.</source>
        <translation>Die Suffixe sind k, M, G, T, P, E, Ki, Mi, Gi, Ti, Pi und Ei.</translation>
    </message>
    <message>
        <source>The switches below it.</source>
        <translation>Die Switches darunter.</translation>
    </message>
    <message>
        <source>The system keychain does not take the gateway&apos;s token: %1.</source>
        <translation>Der Schlüsselbund des Systems nimmt das Token des Gateways nicht an: %1.</translation>
    </message>
    <message>
        <source>The tenant has that child already.</source>
        <translation>Der Mandant hat dieses Kind bereits.</translation>
    </message>
    <message>
        <source>The tenant is being deleted.</source>
        <translation>Der Mandant wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>The tenant&apos;s keys in Vault are deleted; what they encrypt is lost.</source>
        <translation>Die Schlüssel des Mandanten in Vault werden gelöscht; was damit verschlüsselt ist, geht verloren.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of 16 MiB.</source>
        <translation>Der Text überschreitet die Höchstgröße von 16 MiB.</translation>
    </message>
    <message>
        <source>The text must hold exactly one SlurmCluster.</source>
        <translation>Der Text muss genau einen SlurmCluster enthalten.</translation>
    </message>
    <message>
        <source>The text must hold exactly one Tenant.</source>
        <translation>Der Text muss genau einen Tenant enthalten.</translation>
    </message>
    <message>
        <source>The time limit of a job that asks for none.</source>
        <translation>Das Zeitlimit eines Jobs, der keines anfordert.</translation>
    </message>
    <message>
        <source>The tolerations and affinity of %1 allow no node of this cluster, so its pods would stay pending.</source>
        <translation>Die Tolerations und die Affinität von %1 lassen keinen Knoten dieses Clusters zu, daher würden seine Pods dauerhaft warten.</translation>
    </message>
    <message>
        <source>The type “%1” is neither compute nor application, so TAPMS would not check the nodes&apos; role.</source>
        <translation>Der Typ „%1“ ist weder compute noch application, daher würde TAPMS die Rolle der Knoten nicht prüfen.</translation>
    </message>
    <message>
        <source>The ulimits that jobs do not take over.</source>
        <translation>Die ulimits, die Jobs nicht übernehmen.</translation>
    </message>
    <message>
        <source>The ulimits that jobs take over from the shell that submitted them.</source>
        <translation>Die ulimits, die Jobs von der einreichenden Shell übernehmen.</translation>
    </message>
    <message>
        <source>The unit in which nodes are shared out, and whether memory counts.</source>
        <translation>Die Einheit, in der Knoten aufgeteilt werden, und ob der Speicher mitzählt.</translation>
    </message>
    <message>
        <source>The user that the controller runs as.</source>
        <translation>Der Benutzer, als der der Controller läuft.</translation>
    </message>
    <message>
        <source>The user that the daemon on each node runs as.</source>
        <translation>Der Benutzer, als der der Daemon auf jedem Knoten läuft.</translation>
    </message>
    <message>
        <source>The users that count as controllers.</source>
        <translation>Die Benutzer, die als Controller gelten.</translation>
    </message>
    <message>
        <source>The value of %1 holds the invisible character %2, which is no blank to Slurm.</source>
        <translation>Der Wert von %1 enthält das unsichtbare Zeichen %2, das für Slurm kein Leerzeichen ist.</translation>
    </message>
    <message>
        <source>The values have errors, so they cannot be applied to the cluster.</source>
        <translation>Die Values enthalten Fehler und lassen sich daher nicht auf den Cluster anwenden.</translation>
    </message>
    <message>
        <source>The values of the header %1 cannot be sent.</source>
        <translation>Die Werte des Headers %1 lassen sich nicht senden.</translation>
    </message>
    <message>
        <source>The version of cgroups to use.</source>
        <translation>Die zu verwendende Version von cgroups.</translation>
    </message>
    <message>
        <source>The wait after which a job has its full priority for age.</source>
        <translation>Die Wartezeit, nach der ein Job seine volle Alterspriorität hat.</translation>
    </message>
    <message>
        <source>The weight of %1 cannot be negative.</source>
        <translation>Das Gewicht von %1 darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>Their applications here are charged to %1, and to no other group.</source>
        <translation>Seine Anwendungen hier werden %1 angerechnet und keiner anderen Gruppe.</translation>
    </message>
    <message>
        <source>Their edit, now on the site</source>
        <translation>Die fremde Bearbeitung, jetzt am Standort</translation>
    </message>
    <message>
        <source>Their groups, with commas</source>
        <translation>Seine Gruppen, mit Kommas</translation>
    </message>
    <message>
        <source>Their members may submit pods as any user.</source>
        <translation>Ihre Mitglieder dürfen Pods als beliebiger Benutzer einreichen.</translation>
    </message>
    <message>
        <source>Their nodes or plugins have changed, which needs a restart that was not reviewed.</source>
        <translation>Ihre Knoten oder Plugins haben sich geändert; das erfordert einen Neustart, der nicht im geprüften Plan stand.</translation>
    </message>
    <message>
        <source>Their pods are given no labels, even if listed above.</source>
        <translation>Ihre Pods erhalten keine Labels, auch wenn sie oben aufgeführt sind.</translation>
    </message>
    <message>
        <source>Their pods are given the labels that they lack. Empty means all.</source>
        <translation>Ihre Pods erhalten die Labels, die ihnen fehlen. Leer bedeutet alle.</translation>
    </message>
    <message>
        <source>Their pods are handed to YuniKorn. Empty means all.</source>
        <translation>Ihre Pods werden an YuniKorn übergeben. Leer bedeutet alle.</translation>
    </message>
    <message>
        <source>Their pods keep their own scheduler, even if listed above.</source>
        <translation>Ihre Pods behalten ihren eigenen Scheduler, auch wenn sie oben aufgeführt sind.</translation>
    </message>
    <message>
        <source>Their pods say: %1</source>
        <translation>Ihre Pods melden: %1</translation>
    </message>
    <message>
        <source>There are fewer sockets than boards, so Slurm uses one board.</source>
        <translation>Es gibt weniger Sockel als Boards, daher verwendet Slurm ein Board.</translation>
    </message>
    <message>
        <source>There are no tenants yet.</source>
        <translation>Es gibt noch keine Mandanten.</translation>
    </message>
    <message>
        <source>There is a Slurm cluster %1 already.</source>
        <translation>Es gibt bereits einen Slurm-Cluster %1.</translation>
    </message>
    <message>
        <source>There is a file %1 already.</source>
        <translation>Es gibt bereits eine Datei %1.</translation>
    </message>
    <message>
        <source>There is a namespace %1 already.</source>
        <translation>Es gibt bereits einen Namespace %1.</translation>
    </message>
    <message>
        <source>There is a tenant %1 already.</source>
        <translation>Es gibt bereits einen Mandanten %1.</translation>
    </message>
    <message>
        <source>There is already a partition named “%1”, ignoring case.</source>
        <translation>Es gibt bereits eine Partition namens „%1“, ungeachtet der Groß- und Kleinschreibung.</translation>
    </message>
    <message numerus="yes">
        <source>There is more: %n problem(s) in all.</source>
        <translation>
            <numerusform>Das ist nicht alles: insgesamt %n Problem.</numerusform>
            <numerusform>Das ist nicht alles: insgesamt %n Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no Slurm cluster %1.</source>
        <translation>Es gibt keinen Slurm-Cluster %1.</translation>
    </message>
    <message>
        <source>There is no kubeconfig at %1.</source>
        <translation>Unter %1 gibt es keine Kubeconfig.</translation>
    </message>
    <message>
        <source>There is no namespace %1 below %2.</source>
        <translation>Unter %2 gibt es keinen Namespace %1.</translation>
    </message>
    <message>
        <source>There is no namespace %1.</source>
        <translation>Es gibt keinen Namespace %1.</translation>
    </message>
    <message>
        <source>There is no pane “%1”. Choose one of %2.</source>
        <translation>Es gibt keinen Bereich „%1“. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>There is no partition named default, which is where all pods go.</source>
        <translation>Es gibt keine Partition namens default, in die alle Pods kommen.</translation>
    </message>
    <message>
        <source>There is no partition named default.</source>
        <translation>Es gibt keine Partition namens default.</translation>
    </message>
    <message>
        <source>There is no queue %1. Add it, or give the rule “create: true”.</source>
        <translation>Es gibt keine Queue %1. Fügen Sie sie hinzu, oder geben Sie der Regel „create: true“.</translation>
    </message>
    <message>
        <source>There is no source object %1.</source>
        <translation>Es gibt kein Quellobjekt %1.</translation>
    </message>
    <message>
        <source>There is no sssd.conf in ConfigMap %1.</source>
        <translation>In der ConfigMap %1 gibt es keine sssd.conf.</translation>
    </message>
    <message>
        <source>There is no tenant %1.</source>
        <translation>Es gibt keinen Mandanten %1.</translation>
    </message>
    <message>
        <source>There is no token for the CSM gateway.</source>
        <translation>Es gibt kein Token für das CSM-Gateway.</translation>
    </message>
    <message>
        <source>These are the answers of YuniKorn %1.</source>
        <translation>Dies sind die Antworten von YuniKorn %1.</translation>
    </message>
    <message>
        <source>These cannot be read, so they were not compared: %1.</source>
        <translation>Diese sind nicht lesbar und wurden daher nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>These commands lack Tenure&apos;s checks. Do by hand each step that has none.</source>
        <translation>Diesen Befehlen fehlen die Prüfungen von Tenure. Führen Sie jeden Schritt ohne Befehl von Hand aus.</translation>
    </message>
    <message>
        <source>These files include each other without end: %1.</source>
        <translation>Diese Dateien binden einander endlos ein: %1.</translation>
    </message>
    <message>
        <source>These hold for the whole cluster. Each start of TAPMS resets the list to limit ranges, quotas, roles and role bindings, and leaves other copies behind.</source>
        <translation>Diese gelten für den ganzen Cluster. Jeder Start von TAPMS setzt die Liste auf Limit-Ranges, Kontingente, Rollen und Rollenbindungen zurück und lässt andere Kopien stehen.</translation>
    </message>
    <message>
        <source>These limits never apply, because the queue name “%1” has capitals. Write “%2”.</source>
        <translation>Diese Limits greifen nie, weil der Queue-Name „%1“ Großbuchstaben enthält. Schreiben Sie „%2“.</translation>
    </message>
    <message>
        <source>These manifests have no ConfigMap named %1.</source>
        <translation>Diese Manifeste enthalten keine ConfigMap namens %1.</translation>
    </message>
    <message>
        <source>These replace the tolerations of every pod.</source>
        <translation>Diese ersetzen die Tolerations jedes Pods.</translation>
    </message>
    <message>
        <source>These switches lead back to themselves: %1.</source>
        <translation>Diese Switches führen auf sich selbst zurück: %1.</translation>
    </message>
    <message>
        <source>They are ready.</source>
        <translation>Sie sind bereit.</translation>
    </message>
    <message>
        <source>They are wrong about %1.</source>
        <translation>Ihre Angaben zu %1 sind falsch.</translation>
    </message>
    <message numerus="yes">
        <source>They define %n node(s) and have no errors.</source>
        <translation>
            <numerusform>Sie definieren %n Knoten und sind fehlerfrei.</numerusform>
            <numerusform>Sie definieren %n Knoten und sind fehlerfrei.</numerusform>
        </translation>
    </message>
    <message>
        <source>They may submit pods as any user.</source>
        <translation>Sie dürfen Pods als beliebiger Benutzer einreichen.</translation>
    </message>
    <message>
        <source>They must run apart from the pods of each of these:</source>
        <translation>Sie müssen getrennt von den Pods jedes dieser Einträge laufen:</translation>
    </message>
    <message>
        <source>They prefer the nodes with the most weight:</source>
        <translation>Sie bevorzugen die Knoten mit dem höchsten Gewicht:</translation>
    </message>
    <message>
        <source>They prefer to run apart from these:</source>
        <translation>Sie laufen bevorzugt getrennt von diesen:</translation>
    </message>
    <message>
        <source>They prefer to run near these:</source>
        <translation>Sie laufen bevorzugt nahe diesen:</translation>
    </message>
    <message>
        <source>They were drained for a move that did not happen.</source>
        <translation>Sie wurden für eine Verschiebung auf Drain gesetzt, die nicht stattgefunden hat.</translation>
    </message>
    <message>
        <source>This %1 needs %2.</source>
        <translation>Dieser Wert von %1 erfordert %2.</translation>
    </message>
    <message>
        <source>This PreemptMode needs a PreemptType.</source>
        <translation>Dieser PreemptMode braucht einen PreemptType.</translation>
    </message>
    <message>
        <source>This PreemptType needs a PreemptMode other than OFF.</source>
        <translation>Dieser PreemptType braucht einen anderen PreemptMode als OFF.</translation>
    </message>
    <message>
        <source>This Tenant&apos;s</source>
        <translation>Dieses Mandanten</translation>
    </message>
    <message>
        <source>This TopologyPlugin needs a topology.conf. Add one.</source>
        <translation>Dieses TopologyPlugin braucht eine topology.conf. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>This cluster has no Job.</source>
        <translation>Dieser Cluster hat keinen Job.</translation>
    </message>
    <message>
        <source>This edit cannot be checked now. %1</source>
        <translation>Diese Bearbeitung lässt sich gerade nicht prüfen. %1</translation>
    </message>
    <message>
        <source>This edit needs namespace %1, which an edit of its tenant deletes. Apply them one at a time.</source>
        <translation>Diese Bearbeitung braucht Namespace %1, den eine Bearbeitung seines Mandanten löscht. Wenden Sie beide nacheinander an.</translation>
    </message>
    <message>
        <source>This file has only queues</source>
        <translation>Diese Datei enthält nur Queues</translation>
    </message>
    <message>
        <source>This is no subnamespace.</source>
        <translation>Dies ist kein Subnamespace.</translation>
    </message>
    <message>
        <source>This is not a Tenant of tapms.hpe.com.</source>
        <translation>Dies ist kein Tenant von tapms.hpe.com.</translation>
    </message>
    <message>
        <source>This limit allows %1 applications, more than the %2 of %3 itself.</source>
        <translation>Dieses Limit erlaubt %1 Anwendungen, mehr als die %2 von %3 selbst.</translation>
    </message>
    <message>
        <source>This limit allows %1, more than the %2 of %3 itself.</source>
        <translation>Dieses Limit erlaubt %1, mehr als die %2 von %3 selbst.</translation>
    </message>
    <message>
        <source>This limit holds nothing back.</source>
        <translation>Dieses Limit begrenzt nichts.</translation>
    </message>
    <message>
        <source>This limit names no user and no group.</source>
        <translation>Dieses Limit nennt keinen Benutzer und keine Gruppe.</translation>
    </message>
    <message>
        <source>This limit sets neither maxresources nor maxapplications above zero.</source>
        <translation>Dieses Limit setzt weder maxresources noch maxapplications auf mehr als null.</translation>
    </message>
    <message>
        <source>This machine&apos;s authorities</source>
        <translation>Die Zertifizierungsstellen dieses Rechners</translation>
    </message>
    <message>
        <source>This may be out of date. %1</source>
        <translation>Dies ist womöglich veraltet. %1</translation>
    </message>
    <message>
        <source>This namespace goes when tenant %1 is deleted.</source>
        <translation>Dieser Namespace verschwindet, wenn Mandant %1 gelöscht wird.</translation>
    </message>
    <message numerus="yes">
        <source>This plan destroys data, ends jobs or powers nodes off: see the %n line(s) marked “Loss”.</source>
        <translation>
            <numerusform>Dieser Plan vernichtet Daten, beendet Jobs oder schaltet Knoten aus: Siehe die %n mit „Verlust“ markierte Zeile.</numerusform>
            <numerusform>Dieser Plan vernichtet Daten, beendet Jobs oder schaltet Knoten aus: Siehe die %n mit „Verlust“ markierten Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pod</source>
        <translation>Dieser Pod</translation>
    </message>
    <message>
        <source>This queue has others beside it, so YuniKorn puts another root above them all and it becomes root.root. Indent the others below it.</source>
        <translation>Neben dieser Queue stehen weitere, daher setzt YuniKorn ein weiteres root über alle, und sie wird zu root.root. Rücken Sie die anderen unter ihr ein.</translation>
    </message>
    <message>
        <source>This release of YuniKorn does not know the key “%1” here. It knows %2.</source>
        <translation>Diese Version von YuniKorn kennt den Schlüssel „%1“ hier nicht. Sie kennt %2.</translation>
    </message>
    <message>
        <source>This rule is never reached, because rule %1 (%2) places every pod. Move it up, or give that rule a filter.</source>
        <translation>Diese Regel wird nie erreicht, weil Regel %1 (%2) jeden Pod platziert. Verschieben Sie sie nach oben, oder geben Sie jener Regel einen Filter.</translation>
    </message>
    <message>
        <source>This rule puts queues below %1, so that queue needs “parent: true”.</source>
        <translation>Diese Regel legt Queues unter %1 an, daher braucht diese Queue „parent: true“.</translation>
    </message>
    <message>
        <source>This site has neither the Slurm operator nor a Slurm of its own.</source>
        <translation>Dieser Standort hat weder den Slurm-Operator noch ein eigenes Slurm.</translation>
    </message>
    <message>
        <source>This site has no BOS. Shut down %1 yourself: a node keeps its old owner&apos;s image and keys until then.</source>
        <translation>Dieser Standort hat kein BOS. Fahren Sie %1 selbst herunter: Bis dahin behält ein Knoten Image und Schlüssel seines bisherigen Besitzers.</translation>
    </message>
    <message>
        <source>This site&apos;s TAPMS (%1) has no %2 and would drop it.</source>
        <translation>Das TAPMS dieses Standorts (%1) kennt %2 nicht und würde es verwerfen.</translation>
    </message>
    <message>
        <source>This subtree is too large for a PNG.</source>
        <translation>Dieser Teilbaum ist zu groß für ein PNG.</translation>
    </message>
    <message>
        <source>This tenant is to be deleted. Review lists all that goes with it.</source>
        <translation>Dieser Mandant soll gelöscht werden. Die Prüfung listet alles auf, was mit ihm verschwindet.</translation>
    </message>
    <message>
        <source>This version of TAPMS has no global hooks.</source>
        <translation>Diese Version von TAPMS hat keine globalen Hooks.</translation>
    </message>
    <message numerus="yes">
        <source>This version of TAPMS powers off the %n node(s) added or removed: %1.</source>
        <translation>
            <numerusform>Diese Version von TAPMS schaltet den %n hinzugefügten oder entfernten Knoten aus: %1.</numerusform>
            <numerusform>Diese Version von TAPMS schaltet die %n hinzugefügten oder entfernten Knoten aus: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This was a dry run; nothing was changed.</source>
        <translation>Dies war ein Probelauf; es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>This window is not connected to a cluster.</source>
        <translation>Dieses Fenster ist mit keinem Cluster verbunden.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>To be added</source>
        <translation>Wird hinzugefügt</translation>
    </message>
    <message>
        <source>To be deleted, with all in it</source>
        <translation>Wird samt Inhalt gelöscht</translation>
    </message>
    <message>
        <source>To chosen subtrees</source>
        <translation>In gewählte Teilbäume</translation>
    </message>
    <message>
        <source>To create</source>
        <translation>Zu erstellen</translation>
    </message>
    <message>
        <source>To delete</source>
        <translation>Zu löschen</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>To how many nodes each one passes a message on.</source>
        <translation>An wie viele Knoten jeder einzelne eine Nachricht weitergibt.</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Zu verschieben</translation>
    </message>
    <message>
        <source>To remove all its tenants from the cluster, write “tenants: {}”.</source>
        <translation>Um alle ihre Mandanten aus dem Cluster zu entfernen, schreiben Sie „tenants: {}“.</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Tolerations</source>
        <translation>Tolerations</translation>
    </message>
    <message>
        <source>Trust Kubernetes&apos; controllers</source>
        <translation>Den Controllern von Kubernetes vertrauen</translation>
    </message>
    <message>
        <source>Trust for This Site</source>
        <translation>Für diesen Standort vertrauen</translation>
    </message>
    <message>
        <source>Trusted groups</source>
        <translation>Vertrauenswürdige Gruppen</translation>
    </message>
    <message>
        <source>Trusted users</source>
        <translation>Vertrauenswürdige Benutzer</translation>
    </message>
    <message>
        <source>Try again when it is back.</source>
        <translation>Versuchen Sie es erneut, wenn der Dienst wieder läuft.</translation>
    </message>
    <message>
        <source>Try the &amp;Sandbox</source>
        <translation>&amp;Sandbox ausprobieren</translation>
    </message>
    <message>
        <source>Turn it off to apply the plan.</source>
        <translation>Schalten Sie ihn aus, um den Plan anzuwenden.</translation>
    </message>
    <message>
        <source>Two cluster roles, and the policy on host names. Choose a tenant to see what it gets.</source>
        <translation>Zwei Cluster-Rollen und die Richtlinie für Hostnamen. Wählen Sie einen Mandanten, um zu sehen, was er erhält.</translation>
    </message>
    <message>
        <source>Two of its “%1s” are named “%2”.</source>
        <translation>Zwei ihrer Einträge unter „%1s“ heißen „%2“.</translation>
    </message>
    <message>
        <source>Two of the files are named %1.</source>
        <translation>Zwei der Dateien heißen %1.</translation>
    </message>
    <message>
        <source>Two values files would both create %1.</source>
        <translation>Zwei Values-Dateien würden beide %1 erstellen.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type %1 to confirm</source>
        <translation>Zur Bestätigung %1 eingeben</translation>
    </message>
    <message>
        <source>Type %1 to confirm:</source>
        <translation>Geben Sie zur Bestätigung %1 ein:</translation>
    </message>
    <message>
        <source>Type a host name, or paste a URL.</source>
        <translation>Geben Sie einen Hostnamen ein, oder fügen Sie eine URL ein.</translation>
    </message>
    <message>
        <source>Type a selector for the labels of the namespaces to copy to.</source>
        <translation>Geben Sie einen Selektor für die Labels der Namespaces ein, in die kopiert wird.</translation>
    </message>
    <message>
        <source>Type list</source>
        <translation>Typenliste</translation>
    </message>
    <message>
        <source>URL of hook %1</source>
        <translation>URL von Hook %1</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Unbestätigt</translation>
    </message>
    <message>
        <source>Under %1, namespace %2 would be its own ancestor.</source>
        <translation>Unter %1 wäre Namespace %2 sein eigener Vorfahr.</translation>
    </message>
    <message>
        <source>Undo Change</source>
        <translation>Änderung rückgängig machen</translation>
    </message>
    <message>
        <source>Undoing does not reverse this: %1</source>
        <translation>Das Rückgängigmachen hebt dies nicht auf: %1</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Unknown type</source>
        <translation>Unbekannter Typ</translation>
    </message>
    <message>
        <source>Unlabelled namespaces</source>
        <translation>Namespaces ohne Labels</translation>
    </message>
    <message>
        <source>Unmanaged</source>
        <translation>Nicht verwaltet</translation>
    </message>
    <message>
        <source>Update ConfigMap %1</source>
        <translation>ConfigMap %1 aktualisieren</translation>
    </message>
    <message>
        <source>Update ConfigMap %1 in %2</source>
        <translation>ConfigMap %1 in %2 aktualisieren</translation>
    </message>
    <message>
        <source>Update SlurmCluster %1</source>
        <translation>SlurmCluster %1 aktualisieren</translation>
    </message>
    <message>
        <source>Update Tenant %1</source>
        <translation>Tenant %1 aktualisieren</translation>
    </message>
    <message>
        <source>Update tenant %1</source>
        <translation>Mandant %1 aktualisieren</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Use Label %1</source>
        <translation>Label %1 verwenden</translation>
    </message>
    <message>
        <source>Use Line Feeds</source>
        <translation>Zeilenvorschübe verwenden</translation>
    </message>
    <message>
        <source>Use No Partition</source>
        <translation>Keine Partition verwenden</translation>
    </message>
    <message>
        <source>Use a proxy such as http://host:3128 or socks5://localhost:1080.</source>
        <translation>Verwenden Sie einen Proxy wie http://host:3128 oder socks5://localhost:1080.</translation>
    </message>
    <message>
        <source>Use letters, digits, dots, hyphens and underscores.</source>
        <translation>Verwenden Sie Buchstaben, Ziffern, Punkte, Binde- und Unterstriche.</translation>
    </message>
    <message>
        <source>Use lower-case letters, digits and hyphens, 63 at most in all.</source>
        <translation>Verwenden Sie Kleinbuchstaben, Ziffern und Bindestriche, insgesamt höchstens 63.</translation>
    </message>
    <message>
        <source>Use of %1</source>
        <translation>Nutzung von %1</translation>
    </message>
    <message>
        <source>Use the Defaults</source>
        <translation>Standardwerte verwenden</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>User and group limits</source>
        <translation>Benutzer- und Gruppenlimits</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>User to try</source>
        <translation>Zu prüfender Benutzer</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Usually found without help</source>
        <translation>Werden meist von selbst gefunden</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Value of toleration %1</source>
        <translation>Wert von Toleration %1</translation>
    </message>
    <message>
        <source>Values YAML</source>
        <translation>YAML der Values</translation>
    </message>
    <message>
        <source>Values file</source>
        <translation>Values-Datei</translation>
    </message>
    <message>
        <source>Values on standard input need a “tenure.id”, to tell which objects are theirs.</source>
        <translation>Values auf der Standardeingabe brauchen eine „tenure.id“, um ihre Objekte zu erkennen.</translation>
    </message>
    <message>
        <source>Values views</source>
        <translation>Ansichten der Values</translation>
    </message>
    <message>
        <source>Values, with commas</source>
        <translation>Werte, mit Kommas</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>Verify Slurm cluster %1</source>
        <translation>Slurm-Cluster %1 verifizieren</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Wait a moment.</source>
        <translation>Warten Sie einen Moment.</translation>
    </message>
    <message>
        <source>Wait for TAPMS to reconcile %1</source>
        <translation>Warten, bis TAPMS %1 abgeglichen hat</translation>
    </message>
    <message>
        <source>Wait for it to end.</source>
        <translation>Warten Sie, bis sie beendet ist.</translation>
    </message>
    <message>
        <source>Wait for the Deployments of Slurm cluster %1</source>
        <translation>Auf die Deployments von Slurm-Cluster %1 warten</translation>
    </message>
    <message>
        <source>Wait for the checks to catch up.</source>
        <translation>Warten Sie, bis die Prüfungen aktuell sind.</translation>
    </message>
    <message>
        <source>Wait for the files to reach the controller of Slurm cluster %1</source>
        <translation>Warten, bis die Dateien den Controller von Slurm-Cluster %1 erreichen</translation>
    </message>
    <message>
        <source>Wait until no job runs on %1 in Slurm cluster %2</source>
        <translation>Warten, bis auf %1 in Slurm-Cluster %2 kein Job mehr läuft</translation>
    </message>
    <message>
        <source>Wait until the quotas and allowed hosts are enforced</source>
        <translation>Warten, bis die Kontingente und erlaubten Hosts durchgesetzt werden</translation>
    </message>
    <message>
        <source>Wait until the quotas are enforced</source>
        <translation>Warten, bis die Kontingente durchgesetzt werden</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for %n job(s): %1.</source>
        <translation>
            <numerusform>Warten auf %n Job: %1.</numerusform>
            <numerusform>Warten auf %n Jobs: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What binds a user here</source>
        <translation>Was einen Benutzer hier begrenzt</translation>
    </message>
    <message>
        <source>What each resource costs in fair share.</source>
        <translation>Was jede Ressource im Fair Share kostet.</translation>
    </message>
    <message>
        <source>What happens to a job that must make way for another.</source>
        <translation>Was mit einem Job geschieht, der einem anderen weichen muss.</translation>
    </message>
    <message>
        <source>What happens to its jobs when they must make way.</source>
        <translation>Was mit ihren Jobs geschieht, wenn sie weichen müssen.</translation>
    </message>
    <message>
        <source>What is deleted cannot come back. Type its name to go on.</source>
        <translation>Gelöschtes lässt sich nicht zurückholen. Geben Sie den Namen ein, um fortzufahren.</translation>
    </message>
    <message>
        <source>What jobs can be given: the number of sockets, cores or threads.</source>
        <translation>Was Jobs zugeteilt werden kann: die Zahl der Sockel, Kerne oder Threads.</translation>
    </message>
    <message>
        <source>What ordinary users may not see of each other.</source>
        <translation>Was gewöhnliche Benutzer voneinander nicht sehen dürfen.</translation>
    </message>
    <message>
        <source>What to do with edits in a Slurm cluster&apos;s generated files: carry or overwrite.</source>
        <translation>Was mit Bearbeitungen in den generierten Dateien eines Slurm-Clusters geschieht: carry oder overwrite.</translation>
    </message>
    <message>
        <source>What you apply, here or with tenurectl, is listed here and can be undone.</source>
        <translation>Was Sie hier oder mit tenurectl anwenden, wird hier aufgeführt und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>When a down node that registers is used again: 0 never, 1 if it had only stopped responding, 2 always.</source>
        <translation>Wann ein ausgefallener Knoten, der sich anmeldet, wieder genutzt wird: 0 nie, 1 wenn er nur nicht geantwortet hatte, 2 immer.</translation>
    </message>
    <message>
        <source>When and how the Prolog runs.</source>
        <translation>Wann und wie der Prolog läuft.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Where job records go: to slurmdbd, or nowhere.</source>
        <translation>Wohin die Datensätze der Jobs gehen: an slurmdbd oder nirgendwohin.</translation>
    </message>
    <message>
        <source>Where the controller keeps its jobs and node states. A new place starts empty.</source>
        <translation>Wo der Controller seine Jobs und Knotenzustände aufbewahrt. Ein neuer Ort beginnt leer.</translation>
    </message>
    <message>
        <source>Where the controller logs.</source>
        <translation>Wohin der Controller protokolliert.</translation>
    </message>
    <message>
        <source>Where the controller writes its process number.</source>
        <translation>Wohin der Controller seine Prozessnummer schreibt.</translation>
    </message>
    <message>
        <source>Where the daemon on each node logs.</source>
        <translation>Wohin der Daemon auf jedem Knoten protokolliert.</translation>
    </message>
    <message>
        <source>Where the daemon on each node writes its process number.</source>
        <translation>Wohin der Daemon auf jedem Knoten seine Prozessnummer schreibt.</translation>
    </message>
    <message>
        <source>Where the log of completed jobs is written.</source>
        <translation>Wohin das Protokoll abgeschlossener Jobs geschrieben wird.</translation>
    </message>
    <message>
        <source>Where the nodes are reached, if not by their host names.</source>
        <translation>Wo die Knoten erreichbar sind, falls nicht unter ihren Hostnamen.</translation>
    </message>
    <message>
        <source>Where the site&apos;s chart deploys this file, it takes effect once you commit and merge it.</source>
        <translation>Wo das Chart des Standorts diese Datei ausrollt, wird sie nach Commit und Merge wirksam.</translation>
    </message>
    <message>
        <source>Where will a pod go, and why is it pending?</source>
        <translation>Wohin kommt ein Pod, und warum wartet er?</translation>
    </message>
    <message>
        <source>Whether PAM sets the limits of jobs.</source>
        <translation>Ob PAM die Limits von Jobs setzt.</translation>
    </message>
    <message>
        <source>Whether a batch job goes back into the queue after a node fails: 1 or 0.</source>
        <translation>Ob ein Batch-Job nach dem Ausfall eines Knotens wieder eingereiht wird: 1 oder 0.</translation>
    </message>
    <message>
        <source>Whether a job beyond a partition&apos;s limits is rejected at once instead of waiting.</source>
        <translation>Ob ein Job, der die Limits einer Partition überschreitet, sofort abgewiesen wird, statt zu warten.</translation>
    </message>
    <message>
        <source>Whether a node runs jobs of only one user at a time.</source>
        <translation>Ob ein Knoten jeweils nur Jobs eines Benutzers ausführt.</translation>
    </message>
    <message>
        <source>Whether it takes jobs and starts them (UP), only takes (DOWN), only starts (DRAIN) or does neither.</source>
        <translation>Ob sie Jobs annimmt und startet (UP), nur annimmt (DOWN), nur startet (DRAIN) oder keines von beidem.</translation>
    </message>
    <message>
        <source>Whether jobs are kept to their CPUs.</source>
        <translation>Ob Jobs auf ihre CPUs beschränkt werden.</translation>
    </message>
    <message>
        <source>Whether jobs are kept to their memory.</source>
        <translation>Ob Jobs auf ihren Speicher beschränkt werden.</translation>
    </message>
    <message>
        <source>Whether jobs get whole nodes (linear) or parts of them (cons_tres).</source>
        <translation>Ob Jobs ganze Knoten (linear) oder Teile davon (cons_tres) erhalten.</translation>
    </message>
    <message>
        <source>Whether jobs see only the devices that they were given.</source>
        <translation>Ob Jobs nur die ihnen zugeteilten Geräte sehen.</translation>
    </message>
    <message>
        <source>Whether jobs share CPUs, or with EXCLUSIVE each get whole nodes.</source>
        <translation>Ob Jobs sich CPUs teilen oder mit EXCLUSIVE jeweils ganze Knoten erhalten.</translation>
    </message>
    <message>
        <source>Whether jobs that name no partition go here.</source>
        <translation>Ob Jobs, die keine Partition nennen, hierher kommen.</translation>
    </message>
    <message>
        <source>Whether root is barred from running jobs.</source>
        <translation>Ob root keine Jobs ausführen darf.</translation>
    </message>
    <message>
        <source>Whether sinfo and squeue leave it out unless asked.</source>
        <translation>Ob sinfo und squeue sie auslassen, sofern nicht danach gefragt wird.</translation>
    </message>
    <message>
        <source>Whether small jobs may run ahead in gaps (backfill) or all start in order.</source>
        <translation>Ob kleine Jobs in Lücken vorziehen dürfen (backfill) oder alle der Reihe nach starten.</translation>
    </message>
    <message>
        <source>Whether the swap space of jobs is limited.</source>
        <translation>Ob der Swap-Speicher von Jobs begrenzt wird.</translation>
    </message>
    <message>
        <source>Which accounting rules can reject a job: associations, limits, QOS and so on.</source>
        <translation>Welche Accounting-Regeln einen Job abweisen können: Associations, Limits, QOS und so weiter.</translation>
    </message>
    <message>
        <source>Which pods</source>
        <translation>Welche Pods</translation>
    </message>
    <message>
        <source>Who has access</source>
        <translation>Wer Zugriff hat</translation>
    </message>
    <message>
        <source>Who may use this host name?</source>
        <translation>Wer darf diesen Hostnamen verwenden?</translation>
    </message>
    <message>
        <source>Whose pods</source>
        <translation>Wessen Pods</translation>
    </message>
    <message>
        <source>Why the nodes are down or drained.</source>
        <translation>Warum die Knoten ausgefallen oder auf Drain gesetzt sind.</translation>
    </message>
    <message>
        <source>Why the nodes are out of service.</source>
        <translation>Warum die Knoten außer Betrieb sind.</translation>
    </message>
    <message>
        <source>Will lose</source>
        <translation>Wird verlieren</translation>
    </message>
    <message>
        <source>Will receive</source>
        <translation>Wird erhalten</translation>
    </message>
    <message>
        <source>With %1, the files take %2 bytes, and a ConfigMap holds 1 MiB.</source>
        <translation>Mit %1 belegen die Dateien %2 Bytes, und eine ConfigMap fasst 1 MiB.</translation>
    </message>
    <message>
        <source>With 1, a step ends as soon as one of its tasks fails.</source>
        <translation>Bei 1 endet ein Schritt, sobald einer seiner Tasks fehlschlägt.</translation>
    </message>
    <message>
        <source>With a quota, a pod that states no limit for that resource is refused.</source>
        <translation>Mit einem Kontingent wird ein Pod abgelehnt, der für diese Ressource kein Limit angibt.</translation>
    </message>
    <message>
        <source>With neither a group label nor a partition, TAPMS records nothing in HSM.</source>
        <translation>Ohne Gruppenlabel und ohne Partition trägt TAPMS nichts in HSM ein.</translation>
    </message>
    <message>
        <source>With slurmdbd, the socket of a second MUNGE daemon for talking to it.</source>
        <translation>Mit slurmdbd der Socket eines zweiten MUNGE-Daemons für die Verbindung zu ihm.</translation>
    </message>
    <message>
        <source>With this SelectType, CPUs must be the number of cores or threads, not of sockets.</source>
        <translation>Bei diesem SelectType muss CPUs die Zahl der Kerne oder Threads sein, nicht die der Sockel.</translation>
    </message>
    <message>
        <source>With two resources of type %1, TAPMS drops nodes from the HSM group.</source>
        <translation>Bei zwei Ressourcen vom Typ %1 entfernt TAPMS Knoten aus der HSM-Gruppe.</translation>
    </message>
    <message>
        <source>Without %1, slurmctld of Slurm cluster %2 would not start. %3</source>
        <translation>Ohne %1 würde slurmctld von Slurm-Cluster %2 nicht starten. %3</translation>
    </message>
    <message>
        <source>Without it, only root can run jobs.</source>
        <translation>Ohne sie kann nur root Jobs ausführen.</translation>
    </message>
    <message>
        <source>Write a whole number with no sign or fraction, such as 4, 512Mi or, for vcore, 1500m.</source>
        <translation>Schreiben Sie eine ganze Zahl ohne Vorzeichen und Nachkommastellen, etwa 4, 512Mi oder, für vcore, 1500m.</translation>
    </message>
    <message>
        <source>Write key, !key, key=value, key in (a, b) or key notin (a, b), with commas between.</source>
        <translation>Schreiben Sie key, !key, key=value, key in (a, b) oder key notin (a, b), durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Write “%1 notin (%2)”.</source>
        <translation>Schreiben Sie „%1 notin (%2)“.</translation>
    </message>
    <message>
        <source>Write “group: %1” here.</source>
        <translation>Schreiben Sie hier „group: %1“.</translation>
    </message>
    <message>
        <source>Written, not confirmed.</source>
        <translation>Geschrieben, nicht bestätigt.</translation>
    </message>
    <message>
        <source>Written, not confirmed: %1</source>
        <translation>Geschrieben, nicht bestätigt: %1</translation>
    </message>
    <message>
        <source>Written, not confirmed: YuniKorn&apos;s REST service does not answer through the API server. %1</source>
        <translation>Geschrieben, nicht bestätigt: Der REST-Dienst von YuniKorn antwortet nicht über den API-Server. %1</translation>
    </message>
    <message>
        <source>Written, not confirmed: built-in queues have no checksum to compare.</source>
        <translation>Geschrieben, nicht bestätigt: Eingebaute Queues haben keine Prüfsumme zum Vergleich.</translation>
    </message>
    <message>
        <source>Written, not confirmed: this scheduler does not show its settings.</source>
        <translation>Geschrieben, nicht bestätigt: Dieser Scheduler zeigt seine Einstellungen nicht an.</translation>
    </message>
    <message>
        <source>XNAME</source>
        <translation>XNAME</translation>
    </message>
    <message>
        <source>Xname</source>
        <translation>Xname</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Yields a queue named after the user.</source>
        <translation>Liefert eine nach dem Benutzer benannte Queue.</translation>
    </message>
    <message>
        <source>Yields a queue named by a tag: namespace, or namespace.parentqueue for the namespace&apos;s annotation.</source>
        <translation>Liefert eine nach einem Tag benannte Queue: namespace, oder namespace.parentqueue für die Annotation des Namespaces.</translation>
    </message>
    <message>
        <source>Yields the queue that the pod names in a label or an annotation.</source>
        <translation>Liefert die Queue, die der Pod in einem Label oder einer Annotation nennt.</translation>
    </message>
    <message>
        <source>You are not signed in to the CSM gateway.</source>
        <translation>Sie sind am CSM-Gateway nicht angemeldet.</translation>
    </message>
    <message>
        <source>You can read these files, but not edit them. %1</source>
        <translation>Sie können diese Dateien lesen, aber nicht bearbeiten. %1</translation>
    </message>
    <message>
        <source>You can read these queues, but not edit them. %1</source>
        <translation>Sie können diese Queues lesen, aber nicht bearbeiten. %1</translation>
    </message>
    <message>
        <source>You can read these settings, but not edit them. %1</source>
        <translation>Sie können diese Einstellungen lesen, aber nicht bearbeiten. %1</translation>
    </message>
    <message>
        <source>You can read this tenant, but not edit it. %1</source>
        <translation>Sie können diesen Mandanten lesen, aber nicht bearbeiten. %1</translation>
    </message>
    <message>
        <source>You have applied none on this site.</source>
        <translation>Sie haben an diesem Standort noch keine angewendet.</translation>
    </message>
    <message>
        <source>You have changes that are not applied. Tenure can bring them back when you connect again.</source>
        <translation>Sie haben Änderungen, die nicht angewendet sind. Tenure kann sie beim nächsten Verbinden wiederherstellen.</translation>
    </message>
    <message>
        <source>You have no tenant</source>
        <translation>Sie haben keinen Mandanten</translation>
    </message>
    <message>
        <source>You may</source>
        <translation>Sie dürfen</translation>
    </message>
    <message>
        <source>You may list only your own namespaces, and this is none of them.</source>
        <translation>Sie dürfen nur Ihre eigenen Namespaces auflisten, und dieser gehört nicht dazu.</translation>
    </message>
    <message>
        <source>You may not list Slurm clusters</source>
        <translation>Sie dürfen Slurm-Cluster nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list everything, so this covers only your own tenants and namespaces.</source>
        <translation>Sie dürfen nicht alles auflisten, daher umfasst dies nur Ihre eigenen Mandanten und Namespaces.</translation>
    </message>
    <message>
        <source>You may not list namespaces</source>
        <translation>Sie dürfen Namespaces nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list nodes</source>
        <translation>Sie dürfen Knoten nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list objects</source>
        <translation>Sie dürfen Objekte nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list pods</source>
        <translation>Sie dürfen Pods nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list propagated types</source>
        <translation>Sie dürfen propagierte Typen nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list queues</source>
        <translation>Sie dürfen Queues nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list sources</source>
        <translation>Sie dürfen Quellen nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list tenants</source>
        <translation>Sie dürfen Mandanten nicht auflisten</translation>
    </message>
    <message>
        <source>You may not list the site&apos;s global hooks.</source>
        <translation>Sie dürfen die globalen Hooks des Standorts nicht auflisten.</translation>
    </message>
    <message>
        <source>You may not list them all, so these are only your own.</source>
        <translation>Sie dürfen nicht alle auflisten, daher sind dies nur Ihre eigenen.</translation>
    </message>
    <message>
        <source>You stay signed in until this window closes.</source>
        <translation>Sie bleiben angemeldet, bis dieses Fenster geschlossen wird.</translation>
    </message>
    <message>
        <source>You will see what is copied where, and any name clashes, before anything changes.</source>
        <translation>Bevor sich etwas ändert, sehen Sie, was wohin kopiert wird und ob es Namenskonflikte gibt.</translation>
    </message>
    <message>
        <source>Your choice prevails only where the two clash. The rest of both is kept.</source>
        <translation>Ihre Wahl gilt nur dort, wo beide im Konflikt stehen. Der Rest von beiden bleibt erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Your draft from last time is back, with %n change(s).</source>
        <translation>
            <numerusform>Ihr Entwurf vom letzten Mal ist wieder da, mit %n Änderung.</numerusform>
            <numerusform>Ihr Entwurf vom letzten Mal ist wieder da, mit %n Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your draft holds other edits.</source>
        <translation>Ihr Entwurf enthält andere Bearbeitungen.</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>Ihre Bearbeitung</translation>
    </message>
    <message>
        <source>Your namespaces</source>
        <translation>Ihre Namespaces</translation>
    </message>
    <message>
        <source>Your own copy of the manifest is now stale, and applying it would undo this change.</source>
        <translation>Ihre eigene Kopie des Manifests ist jetzt veraltet; sie anzuwenden würde diese Änderung rückgängig machen.</translation>
    </message>
    <message>
        <source>YuniKorn %1</source>
        <translation>YuniKorn %1</translation>
    </message>
    <message>
        <source>YuniKorn %1 cannot unpack the binary data for %2, and goes on as if it were empty. It must be gzip data under “%2.gz”, with a second layer of base64 only on 1.4.</source>
        <translation>YuniKorn %1 kann die Binärdaten für %2 nicht entpacken und fährt fort, als wären sie leer. Es müssen gzip-Daten unter „%2.gz“ sein, nur bei 1.4 mit einer zweiten Base64-Schicht.</translation>
    </message>
    <message>
        <source>YuniKorn %1 does not enforce user and group limits.</source>
        <translation>YuniKorn %1 setzt Benutzer- und Gruppenlimits nicht durch.</translation>
    </message>
    <message>
        <source>YuniKorn %1 has no such setting; only 1.3.0 to 1.5.1 do. To have a default queue, end the placement rules with a fixed rule.</source>
        <translation>YuniKorn %1 kennt diese Einstellung nicht; nur 1.3.0 bis 1.5.1 haben sie. Für eine Standard-Queue schließen Sie die Platzierungsregeln mit einer fixed-Regel ab.</translation>
    </message>
    <message>
        <source>YuniKorn %1 ignores %2; only 1.3.0 to 1.5.1 read it. To have a default queue, end the placement rules with a fixed rule.</source>
        <translation>YuniKorn %1 ignoriert %2; nur 1.3.0 bis 1.5.1 lesen es. Für eine Standard-Queue schließen Sie die Platzierungsregeln mit einer fixed-Regel ab.</translation>
    </message>
    <message>
        <source>YuniKorn %1 ignores a partition&apos;s limits. Move them to root.</source>
        <translation>YuniKorn %1 ignoriert die Limits einer Partition. Verschieben Sie sie nach root.</translation>
    </message>
    <message>
        <source>YuniKorn %1 ignores maxapplications in a child template.</source>
        <translation>YuniKorn %1 ignoriert maxapplications in einer Kindvorlage.</translation>
    </message>
    <message>
        <source>YuniKorn %1 labels every pod that names no queue with %2.</source>
        <translation>YuniKorn %1 gibt jedem Pod, der keine Queue nennt, das Label %2.</translation>
    </message>
    <message>
        <source>YuniKorn %1, assumed</source>
        <translation>YuniKorn %1, angenommen</translation>
    </message>
    <message>
        <source>YuniKorn %1, from its image</source>
        <translation>YuniKorn %1, laut Image</translation>
    </message>
    <message>
        <source>YuniKorn cannot load a rule named “%1”. The rules are provided, user, tag and fixed.</source>
        <translation>YuniKorn kann keine Regel namens „%1“ laden. Die Regeln sind provided, user, tag und fixed.</translation>
    </message>
    <message>
        <source>YuniKorn cannot load a tag rule without a value. Add “value: namespace”.</source>
        <translation>YuniKorn kann eine tag-Regel ohne Wert nicht laden. Ergänzen Sie „value: namespace“.</translation>
    </message>
    <message>
        <source>YuniKorn cannot load this fixed rule: its value “%1” is not a queue&apos;s name or path. %2</source>
        <translation>YuniKorn kann diese fixed-Regel nicht laden: Ihr Wert „%1“ ist weder Name noch Pfad einer Queue. %2</translation>
    </message>
    <message>
        <source>YuniKorn does not know the key “%1”. Write “%2”.</source>
        <translation>YuniKorn kennt den Schlüssel „%1“ nicht. Schreiben Sie „%2“.</translation>
    </message>
    <message>
        <source>YuniKorn drops the fraction and reads this as %1.</source>
        <translation>YuniKorn verwirft die Nachkommastellen und liest dies als %1.</translation>
    </message>
    <message>
        <source>YuniKorn has no rule of this name.</source>
        <translation>YuniKorn hat keine Regel dieses Namens.</translation>
    </message>
    <message>
        <source>YuniKorn ignores a maximum whose amounts are all zero, so this limits nothing. Give one type an amount above zero.</source>
        <translation>YuniKorn ignoriert ein Maximum, dessen Mengen alle null sind, daher begrenzt dies nichts. Geben Sie einem Typ eine Menge über null.</translation>
    </message>
    <message>
        <source>YuniKorn is not installed: no namespace has the ConfigMap %1.</source>
        <translation>YuniKorn ist nicht installiert: Kein Namespace hat die ConfigMap %1.</translation>
    </message>
    <message>
        <source>YuniKorn reads only the first document, and ignores everything after “---”.</source>
        <translation>YuniKorn liest nur das erste Dokument und ignoriert alles nach „---“.</translation>
    </message>
    <message>
        <source>YuniKorn reads “%1” as allow, so this filter does the opposite. Write “deny”.</source>
        <translation>YuniKorn liest „%1“ als allow, daher bewirkt dieser Filter das Gegenteil. Schreiben Sie „deny“.</translation>
    </message>
    <message>
        <source>YuniKorn rejects the user name “%1”.</source>
        <translation>YuniKorn weist den Benutzernamen „%1“ ab.</translation>
    </message>
    <message>
        <source>YuniKorn release</source>
        <translation>YuniKorn-Version</translation>
    </message>
    <message>
        <source>YuniKorn silently drops %1 from this ACL. In an ACL, a user&apos;s name cannot hold : # or /, a group&apos;s cannot hold : or a dot, and * counts only on its own.</source>
        <translation>YuniKorn entfernt %1 stillschweigend aus dieser ACL. In einer ACL darf ein Benutzername weder : noch # noch / enthalten, ein Gruppenname weder : noch einen Punkt, und * zählt nur allein.</translation>
    </message>
    <message>
        <source>YuniKorn silently drops “%1” from this filter: it is not a valid name, and only a list of one entry can be an expression.</source>
        <translation>YuniKorn entfernt „%1“ stillschweigend aus diesem Filter: Es ist kein gültiger Name, und nur eine Liste mit einem einzigen Eintrag kann ein Ausdruck sein.</translation>
    </message>
    <message>
        <source>YuniKorn takes “%1” for a whole path and crashes on placing a pod there. Write “root.%1”.</source>
        <translation>YuniKorn hält „%1“ für einen vollständigen Pfad und stürzt ab, wenn es dort einen Pod platziert. Schreiben Sie „root.%1“.</translation>
    </message>
    <message>
        <source>YuniKorn validates “%1” but cannot load it. Write “root”.</source>
        <translation>YuniKorn hält „%1“ für gültig, kann es aber nicht laden. Schreiben Sie „root“.</translation>
    </message>
    <message>
        <source>YuniKorn would not load this configuration.</source>
        <translation>YuniKorn würde diese Konfiguration nicht laden.</translation>
    </message>
    <message>
        <source>YuniKorn&apos;s settings are still loading.</source>
        <translation>Die Einstellungen von YuniKorn werden noch geladen.</translation>
    </message>
    <message>
        <source>YuniKorn&apos;s validator does not find %1, because the queue name “%2” has capitals. Write that name in lower case.</source>
        <translation>Der Validator von YuniKorn findet %1 nicht, weil der Queue-Name „%2“ Großbuchstaben enthält. Schreiben Sie diesen Namen klein.</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>a key is not a single value</source>
        <translation>ein Schlüssel ist kein einzelner Wert</translation>
    </message>
    <message>
        <source>a keyword</source>
        <translation>ein Schlüsselwort</translation>
    </message>
    <message>
        <source>a log level</source>
        <translation>eine Protokollstufe</translation>
    </message>
    <message>
        <source>a name, followed by its settings</source>
        <translation>einen Namen, gefolgt von seinen Einstellungen</translation>
    </message>
    <message>
        <source>a newer release of Tenure wrote it</source>
        <translation>eine neuere Version von Tenure hat es geschrieben</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a plugin</source>
        <translation>ein Plugin</translation>
    </message>
    <message>
        <source>a port or a range of ports</source>
        <translation>einen Port oder Portbereich</translation>
    </message>
    <message>
        <source>a time: minutes, hours:minutes:seconds, days-hours or INFINITE</source>
        <translation>eine Zeitangabe: Minuten, Stunden:Minuten:Sekunden, Tage-Stunden oder INFINITE</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1</source>
        <translation>eine ganze Zahl ab %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number up to 65535</source>
        <translation>eine ganze Zahl bis 65535</translation>
    </message>
    <message>
        <source>admin: edit, and grant rights</source>
        <translation>admin: bearbeiten und Rechte vergeben</translation>
    </message>
    <message>
        <source>affinity</source>
        <translation>Affinität</translation>
    </message>
    <message>
        <source>allow cascading deletion in %1</source>
        <translation>Erlauben des kaskadierenden Löschens in %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>app.example.edu, or *.example.edu</source>
        <translation>app.example.edu oder *.example.edu</translation>
    </message>
    <message>
        <source>apply the tenants of %1</source>
        <translation>Anwenden der Mandanten von %1</translation>
    </message>
    <message>
        <source>change the mode of %1</source>
        <translation>Ändern des Modus von %1</translation>
    </message>
    <message>
        <source>change where %1 propagates</source>
        <translation>Ändern der Propagierungsziele von %1</translation>
    </message>
    <message>
        <source>create %1</source>
        <translation>Erstellen von %1</translation>
    </message>
    <message>
        <source>create Slurm cluster %1</source>
        <translation>Erstellen von Slurm-Cluster %1</translation>
    </message>
    <message>
        <source>create namespace %1</source>
        <translation>Erstellen von Namespace %1</translation>
    </message>
    <message>
        <source>delete %1</source>
        <translation>Löschen von %1</translation>
    </message>
    <message>
        <source>delete Slurm cluster %1</source>
        <translation>Löschen von Slurm-Cluster %1</translation>
    </message>
    <message>
        <source>delete namespace %1</source>
        <translation>Löschen von Namespace %1</translation>
    </message>
    <message>
        <source>delete the anchor of %1</source>
        <translation>Löschen des Ankers von %1</translation>
    </message>
    <message>
        <source>done in %1 s</source>
        <translation>erledigt in %1 s</translation>
    </message>
    <message>
        <source>edit %1</source>
        <translation>Bearbeiten von %1</translation>
    </message>
    <message>
        <source>edit %1 of %2</source>
        <translation>Bearbeiten von %1 in %2</translation>
    </message>
    <message>
        <source>edit Slurm cluster %1</source>
        <translation>Bearbeiten von Slurm-Cluster %1</translation>
    </message>
    <message>
        <source>edit: change workloads</source>
        <translation>edit: Workloads ändern</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>failed after %1 s</source>
        <translation>nach %1 s fehlgeschlagen</translation>
    </message>
    <message>
        <source>for tag and fixed</source>
        <translation>für tag und fixed</translation>
    </message>
    <message>
        <source>forbid cascading deletion in %1</source>
        <translation>Verbieten des kaskadierenden Löschens in %1</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>from a child template</source>
        <translation>aus einer Kindvorlage</translation>
    </message>
    <message>
        <source>from the namespace&apos;s annotation</source>
        <translation>aus der Annotation des Namespaces</translation>
    </message>
    <message numerus="yes">
        <source>give %1 %n node(s)</source>
        <translation>
            <numerusform>Zuweisen von %n Knoten an %1</numerusform>
            <numerusform>Zuweisen von %n Knoten an %1</numerusform>
        </translation>
    </message>
    <message>
        <source>in step with HSM</source>
        <translation>mit HSM abgeglichen</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>geerbt</translation>
    </message>
    <message>
        <source>it did not end in time</source>
        <translation>der Befehl wurde nicht rechtzeitig fertig</translation>
    </message>
    <message>
        <source>it does not say where tokens are renewed</source>
        <translation>er gibt nicht an, wo Tokens erneuert werden</translation>
    </message>
    <message>
        <source>it gave no id_token</source>
        <translation>er hat kein id_token geliefert</translation>
    </message>
    <message>
        <source>it is a management node</source>
        <translation>er ist ein Management-Knoten</translation>
    </message>
    <message>
        <source>it is indented with a tab</source>
        <translation>es ist mit einem Tabulator eingerückt</translation>
    </message>
    <message>
        <source>it nests more than %1 levels deep</source>
        <translation>es ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>es kommen keine Antworten mehr</translation>
    </message>
    <message>
        <source>its aliases expand to more than %L1 values</source>
        <translation>seine Aliasse ergeben mehr als %L1 Werte</translation>
    </message>
    <message>
        <source>its answer cannot be read. %1</source>
        <translation>die Antwort ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>its answer is not JSON</source>
        <translation>die Antwort ist kein JSON</translation>
    </message>
    <message>
        <source>its answer is not what Kubernetes sends. %1</source>
        <translation>die Antwort stammt nicht von Kubernetes. %1</translation>
    </message>
    <message>
        <source>its end</source>
        <translation>ihrem Abschluss</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>sein Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>its reply is larger than the limit of 1 GiB</source>
        <translation>die Antwort überschreitet die Höchstgröße von 1 GiB</translation>
    </message>
    <message>
        <source>its role is %1, not Compute or Application</source>
        <translation>seine Rolle ist %1, nicht Compute oder Application</translation>
    </message>
    <message>
        <source>its slot is empty</source>
        <translation>sein Steckplatz ist leer</translation>
    </message>
    <message>
        <source>keywords separated by commas</source>
        <translation>durch Kommas getrennte Schlüsselwörter</translation>
    </message>
    <message>
        <source>make %1 a root</source>
        <translation>Umwandeln von %1 in eine Wurzel</translation>
    </message>
    <message>
        <source>metadata.name must be set, in lower-case letters, digits and hyphens.</source>
        <translation>metadata.name muss gesetzt sein und aus Kleinbuchstaben, Ziffern und Bindestrichen bestehen.</translation>
    </message>
    <message>
        <source>metadata.name must stay %1. For another tenant, use Import.</source>
        <translation>metadata.name muss %1 bleiben. Für einen anderen Mandanten verwenden Sie den Import.</translation>
    </message>
    <message>
        <source>metadata.namespace must name the tenant&apos;s namespace for Slurm.</source>
        <translation>metadata.namespace muss den Slurm-Namespace des Mandanten nennen.</translation>
    </message>
    <message>
        <source>move %1 under %2</source>
        <translation>Verschieben von %1 unter %2</translation>
    </message>
    <message>
        <source>names with commas</source>
        <translation>Namen mit Kommas</translation>
    </message>
    <message>
        <source>names with commas, or *</source>
        <translation>Namen mit Kommas, oder *</translation>
    </message>
    <message>
        <source>names with commas, or one regular expression</source>
        <translation>Namen mit Kommas oder ein regulärer Ausdruck</translation>
    </message>
    <message>
        <source>no connection was made in 10 seconds</source>
        <translation>innerhalb von 10 Sekunden kam keine Verbindung zustande</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>none named</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation>nicht geladen</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>out of step with HSM</source>
        <translation>weicht von HSM ab</translation>
    </message>
    <message>
        <source>plugins separated by commas</source>
        <translation>durch Kommas getrennte Plugins</translation>
    </message>
    <message>
        <source>propagate %1</source>
        <translation>Propagieren von %1</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesen</translation>
    </message>
    <message>
        <source>ready %1 for work</source>
        <translation>Bereitmachen von %1 für den Betrieb</translation>
    </message>
    <message>
        <source>recovery</source>
        <translation>Wiederherstellung</translation>
    </message>
    <message>
        <source>regular expressions, with commas</source>
        <translation>reguläre Ausdrücke, mit Kommas</translation>
    </message>
    <message>
        <source>restore the anchor of %1</source>
        <translation>Wiederherstellen des Ankers von %1</translation>
    </message>
    <message>
        <source>roll out Slurm cluster %1</source>
        <translation>Ausrollen von Slurm-Cluster %1</translation>
    </message>
    <message>
        <source>save %1</source>
        <translation>Speichern von %1</translation>
    </message>
    <message>
        <source>select/linear allocates whole nodes, and takes only CR_Memory. Set SelectType=select/cons_tres.</source>
        <translation>select/linear vergibt ganze Knoten und erlaubt nur CR_Memory. Setzen Sie SelectType=select/cons_tres.</translation>
    </message>
    <message numerus="yes">
        <source>slurmctld %1 is up, has loaded the files and lists %n node(s).</source>
        <translation>
            <numerusform>slurmctld %1 läuft, hat die Dateien geladen und führt %n Knoten auf.</numerusform>
            <numerusform>slurmctld %1 läuft, hat die Dateien geladen und führt %n Knoten auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>slurmctld has not loaded the new slurm.conf.</source>
        <translation>slurmctld hat die neue slurm.conf nicht geladen.</translation>
    </message>
    <message>
        <source>slurmctld has saved its state as %1, and refuses to start under another ClusterName.</source>
        <translation>slurmctld hat seinen Zustand als %1 gespeichert und startet nicht unter einem anderen ClusterName.</translation>
    </message>
    <message>
        <source>slurmctld of Slurm cluster %1 has stopped: %2.</source>
        <translation>slurmctld von Slurm-Cluster %1 hat sich beendet: %2.</translation>
    </message>
    <message>
        <source>slurmctld reads %1 only when it starts.</source>
        <translation>slurmctld liest %1 nur beim Start.</translation>
    </message>
    <message>
        <source>slurmctld shows it.</source>
        <translation>slurmctld zeigt es an.</translation>
    </message>
    <message>
        <source>slurmdbd&apos;s address</source>
        <translation>Adresse von slurmdbd</translation>
    </message>
    <message>
        <source>spec.tapmsTenantName must name the cluster&apos;s tenant.</source>
        <translation>spec.tapmsTenantName muss den Mandanten des Clusters nennen.</translation>
    </message>
    <message>
        <source>stop propagating %1</source>
        <translation>Beenden der Propagierung von %1</translation>
    </message>
    <message>
        <source>such as 2Gi</source>
        <translation>etwa 2Gi</translation>
    </message>
    <message>
        <source>such as 500m</source>
        <translation>etwa 500m</translation>
    </message>
    <message>
        <source>such as nvidia.com/gpu=1</source>
        <translation>etwa nvidia.com/gpu=1</translation>
    </message>
    <message numerus="yes">
        <source>take %n node(s) from %1</source>
        <translation>
            <numerusform>Abziehen von %n Knoten aus %1</numerusform>
            <numerusform>Abziehen von %n Knoten aus %1</numerusform>
        </translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>that makes more than the limit of %L1 pods.</source>
        <translation>Das überschreitet die Grenze von %L1 Pods.</translation>
    </message>
    <message>
        <source>the anchor “%1” contains itself</source>
        <translation>der Anker „%1“ enthält sich selbst</translation>
    </message>
    <message>
        <source>the connection was replaced</source>
        <translation>die Verbindung wurde ersetzt</translation>
    </message>
    <message>
        <source>the id-token has expired, and there is no refresh-token</source>
        <translation>das id-token ist abgelaufen, und es gibt kein refresh-token</translation>
    </message>
    <message>
        <source>the key “%1” is given twice</source>
        <translation>der Schlüssel „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>the kind of a pod is “Pod”, not “%1”.</source>
        <translation>Bei einem Pod lautet kind „Pod“, nicht „%1“.</translation>
    </message>
    <message>
        <source>the limit for %1 on %2</source>
        <translation>das Limit für %1 in %2</translation>
    </message>
    <message>
        <source>the limit for each user on %1</source>
        <translation>das Limit je Benutzer in %1</translation>
    </message>
    <message>
        <source>the limit that all other groups share on %1</source>
        <translation>das gemeinsame Limit aller übrigen Gruppen in %1</translation>
    </message>
    <message>
        <source>the limit that group %1 shares on %2</source>
        <translation>das gemeinsame Limit der Gruppe %1 in %2</translation>
    </message>
    <message>
        <source>the maximum of %1</source>
        <translation>das Maximum von %1</translation>
    </message>
    <message>
        <source>the maximum of %1 (%2)</source>
        <translation>das Maximum von %1 (%2)</translation>
    </message>
    <message>
        <source>the number of pods of %1 is not a whole number from 0.</source>
        <translation>die Zahl der Pods von %1 ist keine ganze Zahl ab 0.</translation>
    </message>
    <message>
        <source>this is not a Kubernetes manifest: it has no kind.</source>
        <translation>Dies ist kein Kubernetes-Manifest: kind fehlt.</translation>
    </message>
    <message>
        <source>this manifest has no metadata.name.</source>
        <translation>Diesem Manifest fehlt metadata.name.</translation>
    </message>
    <message>
        <source>to be created</source>
        <translation>wird erstellt</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>user,user group,group   or *</source>
        <translation>benutzer,benutzer gruppe,gruppe   oder *</translation>
    </message>
    <message>
        <source>view: read, except secrets</source>
        <translation>view: lesen, außer Secrets</translation>
    </message>
    <message>
        <source>vnis=%1 is not a range LOW-HIGH that ends by 65535.</source>
        <translation>vnis=%1 ist kein Bereich VON-BIS, der spätestens bei 65535 endet.</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>yes oder no</translation>
    </message>
    <message>
        <source>“%1” already has a limit on this queue. Join the two.</source>
        <translation>„%1“ hat in dieser Queue bereits ein Limit. Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>“%1” begins with root, so YuniKorn takes it for a whole path and cannot load the rule with a parent. Remove the parent rule, or give a name below it.</source>
        <translation>„%1“ beginnt mit root, daher hält YuniKorn es für einen vollständigen Pfad und kann die Regel mit einer Elternregel nicht laden. Entfernen Sie die Elternregel, oder geben Sie einen Namen darunter an.</translation>
    </message>
    <message>
        <source>“%1” cannot be a label&apos;s value, so Kubernetes will refuse each pod that is given it.</source>
        <translation>„%1“ ist als Label-Wert nicht zulässig, daher wird Kubernetes jeden Pod ablehnen, der ihn erhält.</translation>
    </message>
    <message>
        <source>“%1” cannot be edited in place.</source>
        <translation>„%1“ lässt sich nicht an Ort und Stelle bearbeiten.</translation>
    </message>
    <message>
        <source>“%1” cannot be moved into itself.</source>
        <translation>„%1“ lässt sich nicht in sich selbst verschieben.</translation>
    </message>
    <message>
        <source>“%1” cannot be the key of a label.</source>
        <translation>„%1“ ist als Schlüssel eines Labels nicht zulässig.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a namespace.</source>
        <translation>„%1“ ist als Name eines Namespaces nicht zulässig.</translation>
    </message>
    <message>
        <source>“%1” cannot be the value of a label.</source>
        <translation>„%1“ ist als Wert eines Labels nicht zulässig.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Choose one of %3.</source>
        <translation>„%1“ darf nicht „%2“ sein. Zur Wahl stehen %3.</translation>
    </message>
    <message>
        <source>“%1” cannot name a namespace. Use 1 to 63 lowercase letters, digits and hyphens, with a letter or digit at each end.</source>
        <translation>„%1“ ist als Namespace-Name nicht zulässig. Verwenden Sie 1 bis 63 Kleinbuchstaben, Ziffern und Bindestriche, mit einem Buchstaben oder einer Ziffer an beiden Enden.</translation>
    </message>
    <message>
        <source>“%1” cannot name a namespace: use at most 63 lower-case letters, digits and hyphens.</source>
        <translation>„%1“ ist als Namespace-Name nicht zulässig: Verwenden Sie höchstens 63 Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>“%1” cannot name a queue. %2</source>
        <translation>„%1“ ist als Queue-Name nicht zulässig. %2</translation>
    </message>
    <message numerus="yes">
        <source>“%1” did not finish in %n second(s).</source>
        <translation>
            <numerusform>„%1“ wurde nicht innerhalb von %n Sekunde fertig.</numerusform>
            <numerusform>„%1“ wurde nicht innerhalb von %n Sekunden fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” failed in Slurm cluster %2: %3.</source>
        <translation>„%1“ ist in Slurm-Cluster %2 fehlgeschlagen: %3.</translation>
    </message>
    <message>
        <source>“%1” follows *, which must come last. Move it up.</source>
        <translation>„%1“ folgt auf *, das zuletzt stehen muss. Verschieben Sie es nach oben.</translation>
    </message>
    <message>
        <source>“%1” has an empty item.</source>
        <translation>„%1“ hat einen leeren Eintrag.</translation>
    </message>
    <message>
        <source>“%1” has no effect here. It belongs under “%2”.</source>
        <translation>„%1“ hat hier keine Wirkung. Es gehört unter „%2“.</translation>
    </message>
    <message>
        <source>“%1” has no effect here. The keys are: %2.</source>
        <translation>„%1“ hat hier keine Wirkung. Die Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>“%1” has no effect: did you mean “%2”?</source>
        <translation>„%1“ hat keine Wirkung: Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is allowed %2 here, more than the %3 that “%4” has in %5.</source>
        <translation>Für „%1“ sind hier %2 erlaubt, mehr als die %3, die „%4“ in %5 hat.</translation>
    </message>
    <message>
        <source>“%1” is already there.</source>
        <translation>„%1“ ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>“%1” is also given on line %2. Helm ignores that one.</source>
        <translation>„%1“ steht auch in Zeile %2. Helm ignoriert jene Angabe.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>“%1” is neither a valid name nor a regular expression.</source>
        <translation>„%1“ ist weder ein gültiger Name noch ein regulärer Ausdruck.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>„%1“ ist weder true noch false.</translation>
    </message>
    <message>
        <source>“%1” is no part of a label selector.</source>
        <translation>„%1“ ist kein Teil eines Label-Selektors.</translation>
    </message>
    <message>
        <source>“%1” is not a Kubernetes quantity. Write a number, perhaps with m, k, M, G, T or Ki, Mi, Gi, Ti.</source>
        <translation>„%1“ ist keine Kubernetes-Mengenangabe. Schreiben Sie eine Zahl, gegebenenfalls mit m, k, M, G, T oder Ki, Mi, Gi, Ti.</translation>
    </message>
    <message>
        <source>“%1” is not a change&apos;s number.</source>
        <translation>„%1“ ist keine Nummer einer Änderung.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>“%1” is not a host name.</source>
        <translation>„%1“ ist kein Hostname.</translation>
    </message>
    <message>
        <source>“%1” is not a host name. Use lowercase letters, digits and hyphens, in labels of up to 63 characters between dots, and at most 253 in all.</source>
        <translation>„%1“ ist kein Hostname. Verwenden Sie Kleinbuchstaben, Ziffern und Bindestriche, mit bis zu 63 Zeichen zwischen den Punkten und höchstens 253 insgesamt.</translation>
    </message>
    <message>
        <source>“%1” is not a label key. After an optional DNS name and “/”, use 1 to 63 letters, digits, “-”, “_” and “.”, with a letter or digit at each end.</source>
        <translation>„%1“ ist kein Label-Schlüssel. Verwenden Sie nach einem optionalen DNS-Namen und „/“ 1 bis 63 Buchstaben, Ziffern, „-“, „_“ und „.“, mit einem Buchstaben oder einer Ziffer an beiden Enden.</translation>
    </message>
    <message>
        <source>“%1” is not a label value. Use up to 63 letters, digits, “-”, “_” and “.”, with a letter or digit at each end.</source>
        <translation>„%1“ ist kein Label-Wert. Verwenden Sie bis zu 63 Buchstaben, Ziffern, „-“, „_“ und „.“, mit einem Buchstaben oder einer Ziffer an beiden Enden.</translation>
    </message>
    <message>
        <source>“%1” is not a number or a range of numbers.</source>
        <translation>„%1“ ist weder eine Zahl noch ein Zahlenbereich.</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression that YuniKorn reads (%2).</source>
        <translation>„%1“ ist kein regulärer Ausdruck, den YuniKorn lesen kann (%2).</translation>
    </message>
    <message>
        <source>“%1” is not a release of YuniKorn.</source>
        <translation>„%1“ ist keine Version von YuniKorn.</translation>
    </message>
    <message>
        <source>“%1” is not a request.</source>
        <translation>„%1“ ist keine Ressourcenanforderung.</translation>
    </message>
    <message>
        <source>“%1” is not a tag that names a queue, and a pod&apos;s labels are not tags. Use namespace or namespace.parentqueue.</source>
        <translation>„%1“ ist kein Tag, das eine Queue benennt, und die Labels eines Pods sind keine Tags. Verwenden Sie namespace oder namespace.parentqueue.</translation>
    </message>
    <message>
        <source>“%1” is not an HSM partition&apos;s name, such as p1 or p1.2.</source>
        <translation>„%1“ ist kein Name einer HSM-Partition wie p1 oder p1.2.</translation>
    </message>
    <message>
        <source>“%1” is not an amount of %2.</source>
        <translation>„%1“ ist keine Menge für %2.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a namespace.</source>
        <translation>„%1“ ist kein Name eines Namespaces.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a node.</source>
        <translation>„%1“ ist kein Name eines Knotens.</translation>
    </message>
    <message>
        <source>“%1” is put before each group, so this one becomes “%1%2”.</source>
        <translation>„%1“ wird jeder Gruppe vorangestellt, sodass aus dieser „%1%2“ wird.</translation>
    </message>
    <message>
        <source>“%1” matches nothing. A wildcard is “*.” at the very beginning.</source>
        <translation>„%1“ passt auf nichts. Eine Wildcard ist „*.“ ganz am Anfang.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>„%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>“%1” must be a mapping of keys to values.</source>
        <translation>„%1“ muss ein Mapping von Schlüsseln auf Werte sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number, without quotes.</source>
        <translation>„%1“ muss eine ganze Zahl sein, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>„%1“ muss Text sein.</translation>
    </message>
    <message>
        <source>“%1” takes a list. Put its items in [ ], or begin each with a dash.</source>
        <translation>„%1“ erwartet eine Liste. Setzen Sie die Einträge in [ ], oder beginnen Sie jeden mit einem Strich.</translation>
    </message>
    <message>
        <source>“%1” takes a number, without quotes.</source>
        <translation>„%1“ erwartet eine Zahl, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from 0, without quotes.</source>
        <translation>„%1“ erwartet eine ganze Zahl ab 0, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” takes true or false, without quotes.</source>
        <translation>„%1“ erwartet true oder false, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a mapping, or a list of mappings</source>
        <translation>„&lt;&lt;“ erwartet ein Mapping oder eine Liste von Mappings</translation>
    </message>
    <message>
        <source>“*%1” is an alias, but no anchor above has that name; text that begins with * needs quotes</source>
        <translation>„*%1“ ist ein Alias, aber kein Anker darüber trägt diesen Namen; Text, der mit * beginnt, braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>“exec” must be true or false, without quotes. The chart takes any text for true.</source>
        <translation>„exec“ muss true oder false sein, ohne Anführungszeichen. Das Chart wertet jeden Text als true.</translation>
    </message>
    <message>
        <source>“tenurectl history” lists them.</source>
        <translation>„tenurectl history“ listet sie auf.</translation>
    </message>
    <message>
        <source>“tenurectl tree” shows them all.</source>
        <translation>„tenurectl tree“ zeigt alle an.</translation>
    </message>
    <message>
        <source>“tolerationSeconds” needs the effect NoExecute.</source>
        <translation>„tolerationSeconds“ erfordert den Effekt NoExecute.</translation>
    </message>
</context>
</TS>
