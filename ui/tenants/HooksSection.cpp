#include "HooksSection.h"

#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace tenure::ui {
namespace {

QString hookPath(qsizetype index)
{
    return QString("tenanthooks[%1]").arg(index);
}

} // namespace

HooksSection::HooksSection(site::Site &site, site::Draft &draft)
    : TenantSection(Tr::tr("Hooks"), site, draft), m_rows(column({}, 0, 1)), m_global(noteLabel())
{
    auto *add = new QPushButton(Tr::tr("Add Hook"));
    setBody(column({m_rows, row({Grow{m_global}, add})}, 0, 0.5));
    addCommand(add->text(), add);
    connect(add, &QPushButton::clicked, this, [this] {
        const qsizetype count = tenant().spec.hooks.size();
        write(tenant().manifest.with(hookPath(count),
                                     QJsonObject{{"name", QString("hook%1").arg(count + 1)},
                                                 {"blockingcall", false},
                                                 {"eventtypes", QJsonArray{"CREATE", "UPDATE", "DELETE"}}}));
    });
}

void HooksSection::addRow(int index)
{
    const auto path = [index](const char *field) { return [=] { return hookPath(index) + u'.' + field; }; };
    QLineEdit *name = textField(Tr::tr("Name of hook %1").arg(index + 1), path("name"));
    QLineEdit *url = textField(Tr::tr("URL of hook %1").arg(index + 1), path("url"));
    name->setFixedWidth(18 * gap());
    name->setPlaceholderText(Tr::tr("Name"));
    url->setPlaceholderText("https://…");
    QToolButton *remove = iconButton("remove", Tr::tr("Remove hook %1").arg(index + 1));
    connect(remove, &QToolButton::clicked, this, [this, index] { write(tenant().manifest.with(hookPath(index), {})); });

    QHBoxLayout *events = row({new Label(Tr::tr("Called on"))});
    m_events.append(QMap<QString, QCheckBox *>());
    for (const QString event : {"CREATE", "UPDATE", "DELETE"}) {
        auto *box = new QCheckBox(event);
        events->addWidget(box);
        m_events.last().insert(event, box);
        connect(box, &QCheckBox::clicked, this, [this, index, event, field = path("eventtypes")()](bool on) {
            const QStringList others = without(tenant().spec.hooks[index].events, {event});
            write(tenant().manifest.withList(field, on ? others + QStringList{event} : others));
        });
    }
    QCheckBox *blocking = flagField(Tr::tr("May veto the change"), path("blockingcall"));
    m_rows->addLayout(
        column({row({name, Grow{url}, remove}, 0, 0.5), row({events, blocking, Stretch()}, 0, 3)}, 0, 0.5));
}

void HooksSection::refresh()
{
    const QList<tapms::Hook> &hooks = tenant().spec.hooks;
    setVisible(snapshot().api.hasHooks() || !hooks.isEmpty());
    if (m_events.size() != hooks.size()) {
        clearLayout(m_rows);
        m_events.clear();
        for (int index = 0; index < hooks.size(); ++index)
            addRow(index);
    }
    for (qsizetype index = 0; index < hooks.size(); ++index) {
        for (auto box = m_events[index].cbegin(); box != m_events[index].cend(); ++box)
            box.value()->setChecked(hooks[index].events.contains(box.key()));
    }

    const kube::Collection<tapms::Hook> &global = snapshot().globalHooks;
    QStringList lines;
    for (const tapms::Hook &hook : global.value) {
        const QString sentence = hook.blocking ? Tr::tr("Global hook %1 calls %2 on %3, and may veto the change.")
                                               : Tr::tr("Global hook %1 calls %2 on %3.");
        lines.append(sentence.arg(hook.name, QUrl(hook.url).toDisplayString(), hook.events.join(", ")));
    }
    if (global.state == Availability::State::Forbidden)
        lines.append(Tr::tr("You may not list the site's global hooks."));
    else if (lines.isEmpty())
        lines.append(global.hasValue() ? Tr::tr("The site has no global hooks.") : global.error.summary);
    m_global->setText(lines.join(u'\n'));
}

} // namespace tenure::ui
