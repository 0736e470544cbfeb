#pragma once

#include "Names.h"

namespace tenure::yunikorn {

/// An access list as the scheduler loads it: users, one space, groups.
struct Acl {
    static Acl parse(const QString &text);
    bool admits(const Identity &who) const;
    /// Whom it admits, in plain words.
    QString description() const;

    bool admitsAll = false;
    QStringList users;
    QStringList groups;
    QStringList dropped; ///< Entries that the scheduler leaves out without a word.
};

} // namespace tenure::yunikorn
