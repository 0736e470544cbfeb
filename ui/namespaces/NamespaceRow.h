#pragma once

#include "base/Xname.h"
#include "ui/widgets/Theme.h"

#include <QHash>
#include <QIcon>

namespace tenure::ui {

/// One namespace as the tree and the diagram show it.
struct NamespaceRow {
    enum class Kind { Full, Subnamespace, Tenant, Unmanaged, FailedAnchor };

    static QString nameOfAnchor(const QString &parent, const QString &name) { return name + u'/' + parent; }

    QString title() const { return kind == Kind::FailedAnchor ? name.section(u'/', 0, 0) : name; }
    QString kindText() const;
    QIcon kindIcon() const;
    QStringList childrenAmong(const NameSet &shown) const;
    bool operator==(const NamespaceRow &) const = default;

    QString name;   ///< For a failed anchor, its nameOfAnchor().
    QString parent; ///< Empty for a root.
    QStringList children;
    QString tenant; ///< The tenant that it belongs to, if any.
    Kind kind = Kind::Full;
    Tone tone = Tone::Neutral;
    QString status; ///< Empty while all is well.
    QString explanation;
    bool isLit = false; ///< It gets a copy of what is being looked at.
};

/// By name. The row without a name has the roots for its children. Children are sorted.
using NamespaceRows = QHash<QString, NamespaceRow>;

struct NamespaceFilter {
    /// The names of the rows in which each word of the text occurs, and of their ancestors.
    NameSet applyTo(const NamespaceRows &rows) const;
    bool accepts(const NamespaceRow &row) const;
    bool operator==(const NamespaceFilter &) const = default;

    QStringList words;
    bool showsUnmanaged = false;
};

} // namespace tenure::ui
