#include "RecordedSite.h"
#include "base/TextFile.h"

#include <QDeadlineTimer>

using namespace tenure;
using namespace tenure::test;

/// Acts out traps.yaml, and compares the outcome of each step with the recording.
class TapmsTrapsTest : public QObject
{
    Q_OBJECT

    struct Step {
        QString title;
        QStringList actions;
        QJsonObject recorded;
    };

    /// Steps that follow each other. Tracks run side by side, since most of their time goes into waiting.
    struct Track {
        QList<Step> steps;
        QString subject;
        QString difference;
        bool acted = false;
        int agreements = 0;
    };

    static QJsonArray resourcesIn(const QStringList &words)
    {
        QJsonArray resources;
        for (const QString &word : words) {
            const QString head = word.section(u'=', 0, 0);
            QJsonArray xnames;
            for (QString node : word.section(u'=', 1).split(u',', Qt::SkipEmptyParts))
                xnames.append(node == "uan" ? "x3000c0s19b0n0" : "x1000c0s" + node.replace(".", "b0n"));
            resources.append(QJsonObject{{"type", word.endsWith("uan") ? "application" : "compute"},
                                         {"xnames", xnames},
                                         {"hsmgrouplabel", head.section(u'@', 0, 0).remove(u'!')},
                                         {"hsmpartitionname", head.section(u'@', 1)},
                                         {"enforceexclusivehsmgroups", !head.contains(u'!')}});
        }
        return resources;
    }

    bool isSettled(const QString &path)
    {
        const QJsonObject tenant = m_sandbox.get(path);
        return at(tenant, "spec.state") == "Deployed" && at(tenant, "metadata.finalizers").isArray();
    }

    /// Gives the answer to a write of a Tenant, and status 0 after any other action.
    net::Response act(const QString &action, QString &subject)
    {
        const QStringList words = action.split(u' ');
        const QString &verb = words[0];
        const QString name = words[1].section(u':', 0, 0);
        subject = name.startsWith(u'/') ? name.sliced(1) : "vcluster-" + name;
        const QString path = tenantsPath + (u'/' + subject);
        const QString anchors = "/apis/hnc.x-k8s.io/v1alpha2/namespaces/" + subject + "/subnamespaceanchors";
        const QString child = subject + u'-' + words.value(2);
        const auto children = QJsonArray::fromStringList(words.value(2).split(u',', Qt::SkipEmptyParts));
        const auto patch = [&](const char *field, const QJsonValue &value) {
            QJsonObject body;
            put(body, field, value);
            return m_sandbox.api("PATCH", path, body);
        };
        const auto await = [&action](const std::function<bool()> &done) {
            QVERIFY2(QTest::qWaitFor(done, patienceMs), qPrintable(action));
        };

        if (verb == "create") {
            QJsonObject tenant = sandbox::newObject("tapms.hpe.com/v1alpha3", "Tenant", {}, subject);
            tenant["spec"] = QJsonObject{{"tenantname", words[1].split(u':').value(1, subject)},
                                         {"childnamespaces", children},
                                         {"tenantresources", resourcesIn(words.mid(3))}};
            return m_sandbox.api("POST", tenantsPath, tenant);
        }
        if (verb == "children")
            return patch("spec.childnamespaces", children);
        if (verb == "resources")
            return patch("spec.tenantresources", resourcesIn(words.mid(2)));
        if (verb == "rename")
            return patch("spec.tenantname", words[2]);
        if (verb == "label")
            return patch("metadata.labels.touched", "yes");
        if (verb == "delete")
            return m_sandbox.api("DELETE", path);

        const auto ns = [this](const QString &wanted) { return m_sandbox.get("/api/v1/namespaces/" + wanted); };
        if (verb == "settle") {
            await([&] { return isSettled(path); });
        } else if (verb == "anchor") {
            await([&] {
                return m_sandbox
                    .api("POST", anchors, sandbox::newObject("hnc.x-k8s.io/v1alpha2", "SubnamespaceAnchor", {}, child))
                    .ok();
            });
            await([&] {
                return !m_sandbox.get("/api/v1/namespaces/" + child + "/limitranges/default-limits").isEmpty();
            });
        } else if (verb == "unanchor") {
            m_sandbox.api("DELETE", anchors + u'/' + child);
        } else if (verb == "present") {
            await([&] { return !ns(subject).isEmpty(); });
        } else if (verb == "terminating") {
            await([&] { return sandbox::isDeleting(ns(subject)); });
        } else if (verb == "namespace") {
            m_sandbox.api("POST", "/api/v1/namespaces", sandbox::newObject("v1", "Namespace", {}, subject));
            await([&] { return sandbox::labelsOf(ns(subject)).contains(subject + ".tree.hnc.x-k8s.io/depth"); });
        } else if (verb == "hsm") {
            m_sandbox.gateway(words[2].toUtf8(), hsmPath + words[3], parsed(words.value(4).toUtf8()).toObject());
        } else if (verb == "slow" || verb == "quick") {
            m_logBeforeSlowing = operatorLog();
            m_sandbox.setFaults({{"hsmWriteDelayMs", verb == "slow" ? 1500 : 0}});
        } else if (verb == "idle") {
            // The operator works in order: once it has come to this write, it is done with all earlier ones.
            const QString line = "HSM group for vcluster-blue";
            const qsizetype before = operatorLog().count(line);
            QJsonObject touch;
            put(touch, "metadata.labels.touched", sandbox::randomSecret());
            m_sandbox.api("PATCH", tenantsPath + QString("/vcluster-blue"), touch);
            await([&] { return operatorLog().count(line) > before; });
        } else if (verb == "reconciling") {
            const QString line = "HSM group for " + subject;
            await([&] { return operatorLog().count(line) > m_logBeforeSlowing.count(line); });
        }
        return {};
    }

    QString operatorLog()
    {
        const QString pods = "/api/v1/namespaces/tapms-operator/pods/";
        const QJsonObject list = m_sandbox.get(pods + "?labelSelector=hpe-operator=cray-tapms");
        return QString::fromUtf8(m_sandbox.api("GET", pods + nameOf(objectsAt(list, "items").value(0)) + "/log").body);
    }

    /// The step's recording with the values that the sandbox shows now.
    QJsonObject observed(QJsonObject step, const QString &subject, const QJsonObject &namespaces)
    {
        const QJsonObject tenant = m_sandbox.get(tenantsPath + (u'/' + subject));
        step["state"] = at(tenant, "spec.state").toString("(gone)");
        if (step.contains("finalizer")) {
            step["finalizer"] = at(tenant, "metadata.finalizers").isArray();
            step["tenantStatus"] = tenant["status"].toObject();
            put(step, "tenantStatus.tenantkms", QJsonValue::Undefined);
        }
        const QString root = subject == "vcluster-cc" ? textAt(tenant, "spec.tenantname") : subject;
        step["namespaces"] = QJsonArray::fromStringList(namespacesOf(namespaces, root));
        QJsonObject groups;
        for (const QString &label : step.value("groups").toObject().keys()) {
            const net::Response response = m_sandbox.gateway("GET", hsmPath + ("/groups/" + label));
            const QJsonValue group = parsed(response.body);
            const QJsonObject seen{{"ids", at(group, "members.ids")},
                                   {"tags", group["tags"]},
                                   {"exclusive", group["exclusiveGroup"].isString()}};
            groups[label] = response.ok() ? QJsonValue(seen) : QJsonValue();
        }
        step["groups"] = groups;
        if (step.contains("partitions"))
            step["partitions"] = parsed(m_sandbox.gateway("GET", hsmPath + QString("/partitions")).body);
        return step;
    }

    void advance(Track &track, QJsonObject namespaces)
    {
        const Step &step = track.steps.first();
        if (!std::exchange(track.acted, true)) {
            for (const QString &action : step.actions) {
                const net::Response response = act(action, track.subject);
                if (response.status >= 300)
                    QCOMPARE(textAt(parsed(response.body), "message"), textAt(step.recorded, "message"));
            }
            namespaces = m_sandbox.get("/api/v1/namespaces");
        }
        const QString seen = shownUnordered(observed(step.recorded, track.subject, namespaces));
        const QString wanted = shownUnordered(step.recorded);
        track.difference = step.title + "\nsandbox:  " + seen + "\nrecorded: " + wanted;
        // A step that changes nothing would agree at once, before the operator has had its turn. A glance is
        // for a state that soon passes.
        track.agreements = seen == wanted ? track.agreements + 1 : 0;
        if (track.agreements < (step.actions.last().startsWith("glance") ? 1 : 4))
            return;
        track.steps.removeFirst();
        track.acted = false;
        track.agreements = 0;
    }

    Sandbox m_sandbox;
    QString m_logBeforeSlowing;

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SHARED();
        const Status started = startRecordedSite(m_sandbox, {});
        VERIFY_OK(started);
        QString blue;
        QCOMPARE(act("create blue slurm,user blue=0.0,0.1", blue).status, 201);
        act("settle blue", blue);
    }

    void admissionWithItsOwnDefinitions() { replayAdmission(m_sandbox); }

    void traps()
    {
        QString blue;
        QCOMPARE(act("resources blue blue=", blue).status, 200);
        act("settle blue", blue);
        const Result<QString> script = readTextFile(sourcePath("tests/sandbox/traps.yaml"));
        VERIFY_OK(script);
        const QJsonObject actions = manifest(*script);
        // These slow all of HSM down, or need what such a scenario left, so they share one track.
        const QStringList inTurn{"moving a node", "two tenants claim one free node at once",
                                 "edit undone before it was reconciled", "held node, flag false"};
        QMap<QString, Track> tracks;
        for (const QJsonObject &scenario : recording("tapms/traps.jsonl")) {
            const QString name = textAt(scenario, "scenario");
            const QList<QJsonObject> steps = objectsAt(scenario, "steps");
            QCOMPARE(actions[name].toArray().size(), steps.size());
            for (qsizetype i = 0; i < steps.size(); ++i) {
                QJsonObject recorded = steps[i];
                recorded.remove("hsmWrites");
                recorded["namespaces"] = QJsonArray::fromStringList(withoutTerminating(steps[i]["namespaces"]));
                tracks[inTurn.contains(name) ? QString() : name].steps.append(
                    {name, toStringList(actions[name][i]), recorded});
            }
        }

        const QDeadlineTimer deadline(qint64(2) * patienceMs);
        while (!tracks.isEmpty() && !deadline.hasExpired()) {
            const QJsonObject namespaces = m_sandbox.get("/api/v1/namespaces");
            for (Track &track : tracks)
                advance(track, namespaces);
            tracks.removeIf([](QMap<QString, Track>::iterator track) { return track->steps.isEmpty(); });
            QTest::qWait(100);
        }
        for (const Track &track : std::as_const(tracks))
            qWarning("%s", qPrintable(track.difference));
        QVERIFY(tracks.isEmpty());
    }

    void failuresReachTheLog()
    {
        QString name;
        act("create /mauve user mauve=29.0", name);
        static const QRegularExpression line("ERROR.*\"name\": \"mauve\".*unmanaged namespace name");
        EVENTUALLY(operatorLog().contains(line));
    }
};

TENURE_TEST(TapmsTrapsTest)
#include "TapmsTrapsTest.moc"
