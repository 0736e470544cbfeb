#pragma once

#include "Release.h"

namespace tenure::yunikorn {

/// One part of a queue's path.
bool isQueueName(QStringView name, Release release);
/// Every part between dots is a queue's name.
bool isQueuePath(const QString &path, Release release);
/// What a queue's name may hold, as a sentence.
QString queueNameAdvice(Release release);
bool isUserName(QStringView name, Release release);
bool isGroupName(QStringView name);
bool isRuleName(QStringView name);

/// ACLs keep fewer names than limits and filters do.
bool isAclUserName(QStringView name);
bool isAclGroupName(QStringView name);

/// Who submits an application.
struct Identity {
    bool operator==(const Identity &) const = default;

    QString user;
    QStringList groups;
};

} // namespace tenure::yunikorn
