#include "LimitProbe.h"

#include "LiveField.h"
#include "base/Tr.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "yunikorn/Bounds.h"

#include <QFormLayout>

namespace tenure::ui {

LimitProbe::LimitProbe(const QueueDocument &document)
    : m_document(document), m_user(new QLineEdit), m_groups(new QLineEdit), m_levels(alignedForm())
{
    m_user->setAccessibleName(Tr::tr("User to try"));
    m_user->setPlaceholderText(Tr::tr("A user"));
    m_groups->setAccessibleName(Tr::tr("Groups to try"));
    m_groups->setPlaceholderText(Tr::tr("Their groups, with commas"));
    for (const QLineEdit *field : {m_user, m_groups})
        connect(field, &QLineEdit::textChanged, this, [this] { display(m_queue); });
    setLayout(column({headingLabel(Tr::tr("What binds a user here")), row({m_user, m_groups}), m_levels}));
}

void LimitProbe::addLine(const QString &label, const QString &text)
{
    Label *line = noteLabel(text);
    line->setTone({});
    addFormRow(m_levels, label, line);
}

void LimitProbe::display(const QString &queue)
{
    using namespace yunikorn;
    m_queue = queue;
    while (m_levels->rowCount() > 0)
        m_levels->removeRow(0);
    Identity who{m_user->text().trimmed(), splitNames(m_groups->text())};
    if (who.user.isEmpty() || !m_document.partition())
        return;
    if (who.groups.isEmpty())
        who.groups.append(who.user);
    Hierarchy hierarchy(*m_document.partition(), m_document.settings().release);
    const LoadedQueue *leaf = hierarchy.find(queue);
    if (!leaf)
        return;

    addLine(Tr::tr("Access"),
            (leaf->admits(who) ? Tr::tr("An ACL here or above admits %1.") : Tr::tr("No ACL here or above admits %1."))
                .arg(who.user));
    if (const QString group = chargedGroup(*leaf, who); !group.isEmpty())
        addLine(Tr::tr("Group"),
                Tr::tr("Their applications here are charged to %1, and to no other group.").arg(group));
    const QList<Bound> bounds = boundsOf(*leaf, who, hierarchy.release());
    for (const LoadedQueue *level = leaf; level; level = level->parent) {
        QStringList sentences;
        for (const Bound &bound : bounds) {
            if (bound.queue == level && (bound.maxApplications > 0 || !bound.max.isEmpty()))
                sentences.append(bound.description());
        }
        addLine(level->path, sentences.isEmpty() ? Tr::tr("Nothing binds here.") : sentences.join(u'\n'));
    }
}

} // namespace tenure::ui
