#pragma once

#include "Release.h"
#include "base/Edit.h"
#include "base/Json.h"
#include "kube/Resource.h"

namespace tenure::yunikorn {

constexpr auto configsName = "yunikorn-configs";
constexpr auto defaultsName = "yunikorn-defaults";

/// One key of the scheduler's settings. Its value is a string, or null where neither ConfigMap has the key.
Target settingTarget(const QString &key);
bool isSettingTarget(const Target &target);

/// One of the scheduler's two ConfigMaps, as it is stored.
struct ConfigMap {
    static ConfigMap read(JsonView object);
    /// The key of `binaryData` that replaces `key`; empty if there is none.
    QString packedKey(const QString &key) const;
    bool operator==(const ConfigMap &) const = default;

    QString name;
    QString ns;
    QMap<QString, QString> data;
    QMap<QString, QString> binaryData; ///< In base64.
};

/// The keys that the scheduler and the admission controller see.
struct Settings {
    /// Later maps replace earlier ones key by key.
    static Settings merge(const QList<ConfigMap> &maps, Release release);

    /// As an edit of the key's settingTarget() holds it.
    QJsonValue valueOf(const QString &key) const;
    /// "queues.yaml", unless `service.policyGroup` names another stem.
    QString queuesKey() const;
    /// Empty if there is none, which stands for Config::builtInText().
    QString queuesText() const { return values.value(queuesKey()); }
    bool operator==(const Settings &) const = default;

    Release release;
    QMap<QString, QString> values;
    QStringList unreadable; ///< The keys that are empty because their compressed data cannot be read.
};

/// A text as the release wants it under `binaryData`, in base64.
QString packed(const QString &text, Release release);

} // namespace tenure::yunikorn
