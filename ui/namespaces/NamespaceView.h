#pragma once

#include "NamespaceRow.h"
#include "hnc/Inheritance.h"
#include "site/Snapshot.h"

namespace tenure::ui {

/// What the pane shows: the namespaces as the draft will leave them. It is worked out in the background.
struct NamespaceView {
    /// `focus` is the target of a type or of an exception, whose copies light the rows; or nothing.
    /// Nothing is shown until it is filtered.
    static NamespaceView of(const site::Snapshot &snapshot, const QList<Edit> &edits, const Target &focus);
    [[nodiscard]] NamespaceView filtered(const NamespaceFilter &by) const;

    /// The conditions of a row's namespace, or what is wrong with its anchor.
    Problems conditionsOf(const NamespaceRow &row) const;

    hnc::State state;
    NameSet deleted; ///< These are still in `state`.
    NameSet edited;
    NamespaceFilter filter;
    NamespaceRows all;
    NameSet shown; ///< What the filter leaves of `all`.
    Target focus;
    hnc::Spread copies; ///< Of the focus.
    hnc::Spread clashes;
};

} // namespace tenure::ui
