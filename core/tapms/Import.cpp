#include "Import.h"

#include "Checks.h"
#include "base/Tr.h"
#include "kube/Syntax.h"

namespace tenure::tapms {
namespace {

struct FieldShape {
    QJsonValue::Type type;
    bool required = false;
};

/// Every field of any version, with "[]" for the items of a list.
const QMap<QString, FieldShape> &fieldShapes()
{
    using enum QJsonValue::Type;
    static const QMap<QString, FieldShape> shapes{
        {"spec", {Object, true}},
        {"spec.tenantname", {String, true}},
        {"spec.state", {String}},
        {"spec.childnamespaces", {Array, true}},
        {"spec.childnamespaces[]", {String}},
        {"spec.tenantresources", {Array, true}},
        {"spec.tenantresources[]", {Object}},
        {"spec.tenantresources[].type", {String, true}},
        {"spec.tenantresources[].xnames", {Array, true}},
        {"spec.tenantresources[].xnames[]", {String}},
        {"spec.tenantresources[].hsmgrouplabel", {String}},
        {"spec.tenantresources[].hsmpartitionname", {String}},
        {"spec.tenantresources[].enforceexclusivehsmgroups", {Bool}},
        {"spec.tenantresources[].forcepoweroff", {Bool}},
        {"spec.tenantkms", {Object}},
        {"spec.tenantkms.enablekms", {Bool}},
        {"spec.tenantkms.keyname", {String}},
        {"spec.tenantkms.keytype", {String}},
        {"spec.tenanthooks", {Array}},
        {"spec.tenanthooks[]", {Object}},
        {"spec.tenanthooks[].name", {String}},
        {"spec.tenanthooks[].url", {String}},
        {"spec.tenanthooks[].blockingcall", {Bool}},
        {"spec.tenanthooks[].eventtypes", {Array}},
        {"spec.tenanthooks[].eventtypes[]", {String}},
        {"spec.tenanthooks[].hookcredentials", {Object}},
    };
    return shapes;
}

class ShapeChecker
{
public:
    explicit ShapeChecker(const YamlDocument &document) : m_document(document) {}

    Problems run()
    {
        const QJsonValue &root = m_document.value;
        const QString apiVersion = root["apiVersion"].toString();
        if (root["kind"] != "Tenant" || !apiVersion.startsWith(QString(Api::group) + u'/')) {
            add("tenant.not-a-tenant", "kind", Tr::tr("This is not a Tenant of tapms.hpe.com."));
            return m_problems;
        }
        if (!std::ranges::all_of(root["metadata"]["name"].toString().split(u'.'), kube::isDnsLabel)) {
            add("tenant.invalid-name", "metadata.name",
                Tr::tr("metadata.name must be set, in lower-case letters, digits and hyphens."));
        }
        if (root["metadata"]["namespace"].toString("tenants") != "tenants")
            add("tenant.wrong-namespace", "metadata.namespace",
                Tr::tr("TAPMS reconciles only the namespace “tenants”."));
        check(root["spec"], "spec", "spec");
        return m_problems;
    }

private:
    Problem &add(const QString &code, const QString &path, const QString &message)
    {
        const Place place{.target = tenantTarget(m_document.value["metadata"]["name"].toString()),
                          .line = m_document.lineOf(path)};
        return m_problems.emplace_back(Problem{.code = code, .message = message, .place = place});
    }

    void check(const QJsonValue &value, const QString &path, const QString &shapePath)
    {
        static const QMap<QJsonValue::Type, const char *> expectations{
            {QJsonValue::Object, QT_TRANSLATE_NOOP("Tenure", "%1 must be a mapping.")},
            {QJsonValue::Array, QT_TRANSLATE_NOOP("Tenure", "%1 must be a list; write [] for an empty one.")},
            {QJsonValue::String, QT_TRANSLATE_NOOP("Tenure", "%1 must be text; quote a number, yes or no.")},
            {QJsonValue::Bool, QT_TRANSLATE_NOOP("Tenure", "%1 must be true or false.")}};
        const FieldShape shape = fieldShapes()[shapePath];
        if ((value.isUndefined() || value.isNull()) && !shape.required && !shapePath.endsWith("[]"))
            return;
        if (value.isUndefined()) {
            add("tenant.missing-field", path, Tr::tr("%1 is missing.").arg(path));
        } else if (value.type() != shape.type) {
            add("tenant.wrong-type", path, Tr::tr(expectations[shape.type]).arg(path));
        } else if (value.isArray()) {
            const QJsonArray items = value.toArray();
            for (qsizetype i = 0; i < items.size(); ++i)
                check(items[i], path + u'[' + QString::number(i) + u']', shapePath + "[]");
        } else if (value.isObject()) {
            checkMembers(value.toObject(), path, shapePath);
        }
    }

    void checkMembers(QJsonObject object, const QString &path, const QString &shapePath)
    {
        QStringList known;
        const QStringList fields = fieldShapes().keys();
        for (const QString &field : fields) {
            const QString key = field.section(u'.', -1);
            if (field == shapePath + u'.' + key && !key.endsWith("[]")) {
                known.append(key);
                check(object.take(key), path + u'.' + key, field);
            }
        }
        for (const QString &key : known.isEmpty() ? QStringList() : object.keys()) {
            if (known.contains(key.toLower())) {
                add("tenant.field-case", path + u'.' + key,
                    Tr::tr("The server would drop “%1”: write %2.").arg(key, key.toLower()));
            } else {
                add("tenant.unknown-field", path + u'.' + key,
                    Tr::tr("Tenure does not know the field “%1”; the server drops it unless it does.").arg(key))
                    .severity = Problem::Severity::Warning;
            }
        }
    }

    const YamlDocument &m_document;
    Problems m_problems;
};

QJsonValue overlaid(const QJsonValue &current, const QJsonValue &given)
{
    if (given.isArray()) {
        const QJsonArray existing = current.toArray();
        const auto identity = [](const QJsonValue &item) { return item["type"].toString(item["name"].toString()); };
        QJsonArray items = given.toArray();
        for (auto item : items) {
            if (!item.isObject())
                continue;
            const auto same = std::find_if(existing.begin(), existing.end(),
                                           [&](const QJsonValue &each) { return identity(each) == identity(item); });
            QJsonObject kept = same == existing.end() ? QJsonObject() : same->toObject();
            // Every version has these, so leaving one out means it.
            for (const char *key : {"hsmgrouplabel", "hsmpartitionname"})
                kept.remove(key);
            item = overlaid(kept, item);
        }
        return items;
    }
    if (!given.isObject())
        return given;
    QJsonObject merged = current.toObject();
    const QJsonObject members = given.toObject();
    for (auto it = members.begin(); it != members.end(); ++it) {
        if (it->isNull())
            merged.remove(it.key());
        else
            merged[it.key()] = overlaid(merged.value(it.key()), it.value());
    }
    return merged;
}

} // namespace

Problems checkShape(const YamlDocument &document)
{
    return ShapeChecker(document).run();
}

int lineOfProblem(const Problem &problem, const YamlDocument &document)
{
    const QString path = "spec." + problem.place.field;
    const QStringList items = toStringList(Manifest(document.value).at(problem.place.field));
    const qsizetype item = problem.xnames.isEmpty() ? -1 : items.lastIndexOf(problem.xnames.first());
    return document.lineOf(item < 0 ? path : path + u'[' + QString::number(item) + u']');
}

Manifest applyObject(const Manifest &current, const QJsonObject &object, const Api &api)
{
    Manifest applied(overlaid(current.value(), Manifest::ofObject(object).value()));
    const Spec spec = applied.spec();
    for (qsizetype i = 0; i < spec.resources.size(); ++i) {
        applied = applied.with(resourcePath(i, "enforceexclusivehsmgroups"), spec.resources[i].exclusive);
        if (!api.powersNodesOff() && applied.at(resourcePath(i)).toObject().contains("forcepoweroff"))
            applied = applied.with(resourcePath(i, "forcepoweroff"), {});
    }
    return spec.kms.enabled ? applied.withKms(true) : applied;
}

Problems checkVersion(const QString &name, const Manifest &manifest, const Api &api)
{
    if (api.hasKms() && api.hasHooks())
        return {};
    Report report(name, manifest);
    const Spec spec = manifest.spec();
    const auto refuse = [&](const QString &field) {
        report
            .add("tenant.not-served", field,
                 Tr::tr("This site's TAPMS (%1) has no %2 and would drop it.").arg(api.version(), field))
            .fix = report.fix(Tr::tr("Remove It"), manifest.with(field, {}));
    };
    if (spec.kms.enabled && !api.hasKms())
        refuse("tenantkms");
    if (!spec.hooks.isEmpty() && !api.hasHooks())
        refuse("tenanthooks");
    return report.problems();
}

} // namespace tenure::tapms
