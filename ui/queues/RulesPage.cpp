#include "RulesPage.h"

#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/pane/InputLock.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"
#include "yunikorn/Placer.h"

#include <QHeaderView>
#include <QJsonObject>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace tenure::ui {

namespace {

using yunikorn::Rule;

QString filterWords(const yunikorn::Filter &filter)
{
    if (filter.namesNobody())
        return filter.denies() ? Tr::tr("Nobody") : Tr::tr("Everyone");
    const QString names = listed(yunikorn::valuesOf(filter.users + filter.groups), 3);
    return filter.denies() ? Tr::tr("All but %1").arg(names) : Tr::tr("Only %1").arg(names);
}

QString ruleWords(const Rule &rule)
{
    const QStringList meanings{
        Tr::tr("Yields the queue that the pod names in a label or an annotation."),
        Tr::tr("Yields a queue named after the user."),
        Tr::tr("Yields a queue named by a tag: namespace, or namespace.parentqueue for the namespace's annotation."),
        Tr::tr("Always yields the queue given as its value."), Tr::tr("YuniKorn has no rule of this name.")};
    return meanings.at(qsizetype(rule.kind));
}

} // namespace

RulesPage::RulesPage(QueueDocument &document) : m_document(document), m_list(new QTreeWidget), m_forms(column({}, 0, 2))
{
    m_add = addAction(Tr::tr("New &Rule"), QKeySequence::New, this, &RulesPage::addRule);
    m_remove = addAction(Tr::tr("Delete R&ule"), this, [this] {
        finishTyping(this);
        m_document.setValue(pathOfRule(m_current), QJsonValue::Undefined);
    });
    m_up = addAction(Tr::tr("Move Rule Up"), this, [this] { moveRule(-1); });
    m_down = addAction(Tr::tr("Move Rule Down"), this, [this] { moveRule(1); });
    m_addParent = addAction(Tr::tr("Add Parent Rule"), this, [this] { toggleParent(m_forms->count()); });
    m_removeParent = addAction(Tr::tr("Remove Parent Rule"), this, [this] { toggleParent(m_forms->count() - 1); });
    setViewShortcut(m_remove, QKeySequence::Delete);
    setViewShortcut(m_up, Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
    setViewShortcut(m_down, Qt::CTRL | Qt::SHIFT | Qt::Key_Down);

    styleList(m_list, Tr::tr("Placement rules"));
    m_list->setHeaderLabels({Tr::tr("Rule"), Tr::tr("For"), Tr::tr("Creates")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 14 * gap());
    m_list->header()->resizeSection(2, 10 * gap());
    addContextCommands(m_list, actions());
    endCommandGroup(this);
    rememberColumns(m_list, "rules");
    m_state = new EmptyState(scrolling(widgetWith(column({m_forms, Stretch()}, 2))));
    QWidget *side = widgetWith(
        column({row({Grow{noteLabel(Tr::tr("The first rule that matches decides."))}, commandButton("up", m_up),
                     commandButton("down", m_down), commandButton("add", m_add), commandButton("remove", m_remove)},
                    0.75, 0.5),
                separator(), Grow{m_list}},
               0, 0));
    setLayout(column({splitter("queue-rules", Qt::Horizontal, {side, m_state}, {2, 3})}));
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (const int position = m_list->indexOfTopLevelItem(item); position >= 0 && position != m_current)
            select(position);
    });
}

QList<Rule> RulesPage::rules() const
{
    return m_document.partition() ? m_document.partition()->rules : QList<Rule>();
}

YamlPath RulesPage::pathOfRule(int position, int depth) const
{
    const QList<Rule> all = rules();
    const int index = position < all.size() ? all.at(position).index : (all.isEmpty() ? 0 : all.last().index + 1);
    return yunikorn::pathOf(*m_document.partition()) + YamlPath{"placementrules", index} + YamlPath(depth, "parent");
}

QWidget *RulesPage::makeForm(int depth)
{
    const QString owner = depth == 0 ? Tr::tr("Rule") : Tr::tr("Parent rule %1").arg(depth);
    auto *form = new YamlForm(m_document, owner);
    Label *meaning = noteLabel();
    meaning->setObjectName("meaning");
    form->addChoice(Tr::tr("Kind"), {"name"}, {"provided", "user", "tag", "fixed"}, false);
    form->addNote(meaning);
    form->addText(Tr::tr("Value"), {"value"}, Tr::tr("for tag and fixed"));
    form->addFlag(Tr::tr("Create the queue if it is missing"), {"create"});
    form->addChoice(Tr::tr("Filter"), {"filter", "type"}, {"allow", "deny"}, true);
    const QString names = Tr::tr("names with commas, or one regular expression");
    form->addNames(Tr::tr("Users"), {"filter", "users"}, names);
    form->addNames(Tr::tr("Groups"), {"filter", "groups"}, names);

    auto *parent = new QPushButton;
    connect(parent, &QPushButton::clicked, this, [this, depth] { toggleParent(depth + 1); });
    Label *heading = headingLabel(depth == 0 ? owner : Tr::tr("Its parent rule, which yields the queue above"));
    return widgetWith(column({row({heading, Stretch(), parent}), form}));
}

void RulesPage::refresh()
{
    const QList<Rule> all = rules();
    m_current = std::max(0, std::min(m_current, int(all.size()) - 1));
    {
        const QSignalBlocker quiet(m_list);
        while (m_list->topLevelItemCount() > all.size())
            delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
        for (int i = 0; i < all.size(); ++i) {
            QTreeWidgetItem *item =
                i < m_list->topLevelItemCount() ? m_list->topLevelItem(i) : new QTreeWidgetItem(m_list);
            item->setText(0, QString("%1. %2").arg(QString::number(i + 1), yunikorn::ruleText(all[i])));
            item->setText(1, filterWords(all[i].filter));
            item->setText(2, all[i].creates ? Tr::tr("Yes") : QString());
        }
        m_list->setCurrentItem(m_list->topLevelItem(m_current));
    }
    const QString obstacle = m_document.whyLocked();
    const InputLock lock({m_state}, obstacle);
    permit(m_add, obstacle);
    permit(m_remove, obstacle, !all.isEmpty());
    permit(m_addParent, obstacle, !all.isEmpty());
    permit(m_removeParent, obstacle, !all.isEmpty() && all.at(m_current).parent);
    permit(m_up, obstacle, m_current > 0);
    permit(m_down, obstacle, m_current + 1 < all.size());
    if (all.isEmpty()) {
        m_state->showMessage(Tr::tr("No placement rules"),
                             Tr::tr("Each pod goes to the queue that it names, if that exists."));
        m_state->offer(Tr::tr("New Rule"), [this] { addRule(); });
        return;
    }
    m_state->showContent();
    QList<const Rule *> chain;
    for (const Rule *rule = &all.at(m_current); rule; rule = rule->parent.get())
        chain.append(rule);
    keepCount(m_forms, chain.size(), [this](int depth) { return makeForm(depth); });
    for (int depth = 0; depth < chain.size(); ++depth) {
        const QWidget *shown = m_forms->itemAt(depth)->widget();
        shown->findChild<YamlForm *>()->display(pathOfRule(m_current, depth));
        shown->findChild<Label *>("meaning")->setText(ruleWords(*chain[depth]));
        auto *parent = shown->findChild<QPushButton *>();
        parent->setText((chain[depth]->parent ? m_removeParent : m_addParent)->text());
        parent->setAccessibleName(parent->text());
    }
}

void RulesPage::select(int position)
{
    finishTyping(this);
    m_current = position;
    refresh();
}

void RulesPage::addRule()
{
    finishTyping(this);
    const int position = int(rules().size());
    // Having no rules means having a provided rule, so the first one changes nothing.
    const QJsonObject rule =
        position == 0 ? QJsonObject{{"name", "provided"}} : QJsonObject{{"name", "tag"}, {"value", "namespace"}};
    if (m_document.edit([&](yamledit::Document &yaml) { return yaml.insert(pathOfRule(position), rule); }))
        select(position);
}

void RulesPage::toggleParent(int depth)
{
    finishTyping(this);
    const YamlPath path = pathOfRule(m_current, depth);
    if (m_document.nodeAt(path)) {
        m_document.setValue(path, QJsonValue::Undefined);
    } else if (m_document.setValue(path, QJsonObject{{"name", "fixed"}, {"value", "parent"}}) &&
               depth < m_forms->count()) {
        auto *value = m_forms->itemAt(depth)->widget()->findChild<LiveField *>();
        focusAndScrollTo(value);
        value->selectAll();
    }
}

void RulesPage::moveRule(int by)
{
    finishTyping(this);
    if (m_document.edit(
            [&](yamledit::Document &yaml) { return yaml.move(pathOfRule(m_current), pathOfRule(m_current + by)); }))
        select(m_current + by);
}

} // namespace tenure::ui
