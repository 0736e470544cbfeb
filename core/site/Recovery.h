#pragma once

#include "Draft.h"

/// Fills a draft from a past or unfinished change. Review and apply it as any other.
namespace tenure::site {

enum class Direction { Finish, RollBack };

/// Refuses while the change runs, or if the draft holds other edits.
Status draftRecovery(Draft &draft, const OpenChange &change, Direction direction);

/// The reverse of a change, merged with all that has happened since.
Status draftUndo(Draft &draft, const journal::Record &change);

/// A change as Markdown, and as a shell script.
QString markdownOf(const journal::Record &change);
QString scriptOf(const journal::Record &change, const change::Runner &runner);
/// A plan that has not run, in the same form and without its passwords.
journal::Record asRecord(const change::Plan &plan, const Connection &connection);

} // namespace tenure::site
