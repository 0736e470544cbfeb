#include "LimitsSection.h"

#include "YamlForm.h"
#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "yunikorn/Bounds.h"

#include <QAction>
#include <QJsonArray>
#include <QJsonObject>
#include <QPushButton>
#include <QToolButton>

namespace tenure::ui {

LimitsSection::LimitsSection(QueueDocument &document)
    : m_document(document), m_add(addAction(Tr::tr("Add &Limit"), this, &LimitsSection::addLimit)), m_rows(column({})),
      m_none(noteLabel(Tr::tr("No user or group has a limit on this queue.")))
{
    QPushButton *add = pushButton(m_add, {}, "add");
    setLayout(column({row({headingLabel(Tr::tr("User and group limits")), Stretch(), add}), m_none, m_rows}));
}

QWidget *LimitsSection::makeRow(int position)
{
    const QString name = Tr::tr("Limit %1").arg(position + 1);
    auto *form = new YamlForm(m_document, name);
    form->addText(Tr::tr("Label"), {"limit"}, Tr::tr("optional"));
    form->addNames(Tr::tr("Users"), {"users"}, Tr::tr("names with commas, or *"))->setObjectName("users");
    form->addNames(Tr::tr("Groups"), {"groups"}, Tr::tr("names with commas, or *"));
    form->addCount(Tr::tr("Applications"), {"maxapplications"});
    form->addResources(Tr::tr("Resources"), {"maxresources"}, Tr::tr("no limit"));

    Label *words = noteLabel();
    words->setObjectName("words");
    words->setTone({});
    words->setAlignment(Qt::AlignTop);
    QToolButton *remove = iconButton("remove", Tr::tr("Remove limit %1").arg(position + 1));
    connect(remove, &QToolButton::clicked, this, [this, position] {
        finishTyping(this);
        m_document.setValue(m_list + YamlPath{m_limits.at(position).index}, QJsonValue::Undefined);
    });
    QHBoxLayout *layout = row({form, Grow{words}, remove}, 0, 1.5);
    layout->setAlignment(remove, Qt::AlignTop);
    return widgetWith(column({separator(), layout}));
}

void LimitsSection::display(const YamlPath &list, const QList<yunikorn::Limit> &limits)
{
    m_list = list;
    m_limits = limits;
    m_none->setVisible(limits.isEmpty());
    keepCount(m_rows, limits.size(), [this](int position) { return makeRow(position); });
    for (int i = 0; i < limits.size(); ++i) {
        const QWidget *shown = m_rows->itemAt(i)->widget();
        shown->findChild<YamlForm *>()->display(list + YamlPath{limits[i].index});
        shown->findChild<Label *>("words")->setText(yunikorn::describeLimit(limits[i], limits).join("\n\n"));
    }
}

void LimitsSection::addLimit()
{
    finishTyping(this);
    // Names must come before *, so once there is a * the new limit goes above it, to be given a name.
    const auto wildcard = std::ranges::find_if(m_limits, [](const yunikorn::Limit &limit) {
        return yunikorn::valuesOf(limit.users + limit.groups).contains("*");
    });
    QJsonObject limit{{"maxapplications", 1}};
    int index = m_limits.isEmpty() ? 0 : m_limits.constLast().index + 1;
    if (wildcard == m_limits.end())
        limit["users"] = QJsonArray{"*"};
    else
        index = wildcard->index;
    const int position = int(wildcard - m_limits.begin());
    const auto insert = [&](yamledit::Document &yaml) { return yaml.insert(m_list + YamlPath{index}, limit); };
    if (m_document.edit(insert) && position < m_rows->count())
        focusAndScrollTo(m_rows->itemAt(position)->widget()->findChild<LiveField *>("users"));
}

} // namespace tenure::ui
