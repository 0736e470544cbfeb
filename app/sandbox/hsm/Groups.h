#pragma once

#include "sandbox/common/HttpServer.h"

namespace tenure::sandbox {

struct Group {
    QString description;
    QString exclusiveGroup;
    QStringList tags;
    QStringList members;
};

/// HSM's /groups, or its /partitions, which behave like groups that all exclude each other.
class Groups
{
public:
    enum class Kind { Groups, Partitions };

    Groups(Kind kind, std::function<bool(const QString &xname)> componentExists);

    const QMap<QString, Group> &all() const { return m_groups; }
    /// The groups that hold a component.
    QStringList labelsOf(const QString &xname) const { return m_labels.value(xname); }
    /// Takes a component out of every group.
    void forget(const QString &xname);

    /// `route` is the path after the collection's name.
    HttpReply handle(const HttpRequest &request, const QStringList &route);

private:
    QJsonObject toJson(const QString &label) const;
    HttpReply list(const HttpRequest &request) const;
    HttpReply create(const QJsonObject &body);
    HttpReply handleGroup(const HttpRequest &request, const QString &label);
    HttpReply addMember(const QString &label, const QString &xname);
    bool removeMember(const QString &label, const QString &xname);
    /// Why a component cannot join a group, if it cannot.
    std::optional<HttpReply> objection(const Group &group, const QString &xname) const;
    HttpReply created(const QString &path) const;

    bool m_partitions;
    QString m_noun;
    std::function<bool(const QString &)> m_componentExists;
    QMap<QString, Group> m_groups;
    QHash<QString, QStringList> m_labels;
};

/// HSM's answer to a deletion.
HttpReply deletedOne();
/// A member of a request's body. HSM ignores the case of their keys.
QJsonValue memberOf(const QJsonValue &object, const QString &key);

} // namespace tenure::sandbox
