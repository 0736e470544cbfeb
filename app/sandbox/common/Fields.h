#pragma once

#include "base/Json.h"

namespace tenure::sandbox {

/// The value at a path such as "spec.parent"; undefined if there is none.
QJsonValue at(const QJsonValue &root, std::string_view path);
QString textAt(const QJsonValue &root, std::string_view path);
QList<QJsonObject> objectsAt(const QJsonValue &root, std::string_view path);

/// Sets the value at a path, making the objects that lead there. An undefined value removes it.
void put(QJsonObject &root, std::string_view path, const QJsonValue &value);
/// The same, except that an empty string, list or object removes it, as Go's `omitempty` does.
void putUnlessEmpty(QJsonObject &root, std::string_view path, const QJsonValue &value);

QJsonArray toArray(const QList<QJsonObject> &objects);

QString nameOf(const QJsonObject &object);
QString namespaceOf(const QJsonObject &object);
QString versionOf(const QJsonObject &object);
QJsonObject labelsOf(const QJsonObject &object);
QJsonObject annotationsOf(const QJsonObject &object);
bool isDeleting(const QJsonObject &object);
bool hasFinalizer(const QJsonObject &object, const QString &finalizer);
void setFinalizer(QJsonObject &object, const QString &finalizer, bool present);

QJsonObject newObject(const QString &apiVersion, const QString &kind, const QString &ns, const QString &name);
/// The time now, as Kubernetes writes it.
QString timestamp();

using Substitutions = QMap<QString, QString>;
/// `text` with each `${name}` replaced.
QString substituted(QString text, const Substitutions &values);
/// The documents of the sandbox's own YAML text, with each `${name}` inside a string replaced.
QList<QJsonObject> manifests(const QString &yaml, const Substitutions &values = {});
QJsonObject manifest(const QString &yaml, const Substitutions &values = {});

/// A CustomResourceDefinition that stores the last of `schemas`, which are keyed by version.
QJsonObject definition(const QString &group, const QString &kind, const QString &scope,
                       const QMap<QString, QJsonObject> &schemas, bool statusSubresource);
QString pluralOf(const QString &kind);

} // namespace tenure::sandbox
