#include "Locator.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Views.h"
#include "yunikorn/Config.h"

#include <QApplication>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenuBar>
#include <QStandardItemModel>
#include <QTreeView>

namespace tenure::ui {

Locator::Locator(site::Site &site, const site::Draft &draft)
    : m_site(site), m_draft(draft), m_completer(new QCompleter(this)), m_model(new QStandardItemModel(0, 2, this)),
      m_readQueues(
          [this] {
              const yunikorn::Settings settings = m_site.snapshot().queues.installation->settings;
              const Target target = yunikorn::settingTarget(settings.queuesKey());
              return
                  [target, text = m_draft.value(target).toString(settings.queuesText()), release = settings.release] {
                      QList<Match> queues;
                      const auto config = text.isEmpty() ? yunikorn::Config() : yunikorn::Config::read(text, release);
                      for (const yunikorn::Partition &partition : config.partitions) {
                          yunikorn::forEachQueue(partition.root, [&](const yunikorn::Queue &queue) {
                              queues.append({queue.path,
                                             Tr::tr("Queue in %1").arg(partition.name.value),
                                             "queues",
                                             {.target = target, .field = partition.name.value + u'/' + queue.path}});
                          });
                      }
                      return queues;
                  };
          },
          [this](const QList<Match> &queues) {
              const bool differs = !std::ranges::equal(queues, m_queues, {}, &Match::place, &Match::place);
              m_queues = queues;
              if (differs && hasFocus())
                  search();
          })
{
    setAccessibleName(Tr::tr("Go to anything"));
    setPlaceholderText(
        Tr::tr("Go to anything (%1)").arg(QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText)));
    addAction(icon("search", Tone::Neutral), LeadingPosition)->setText(Tr::tr("Search"));

    auto *list = new QTreeView;
    styleList(list, Tr::tr("Matches"));
    m_completer->setModel(m_model);
    m_completer->setPopup(list);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(14);
    list->setFrameShape(QFrame::StyledPanel);
    list->setHeaderHidden(true);
    list->header()->resizeSection(0, 38 * gap());

    connect(this, &QLineEdit::textEdited, this, &Locator::search);
    connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &index) { choose(index.row()); });
    connect(&site, &site::Site::changed, this, [this](site::Parts parts) {
        if (parts.testFlag(site::Part::Queues) && hasFocus())
            m_readQueues.request();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *old, const QWidget *now) {
        if (now == this && old && old->window() == window() && !qobject_cast<QMenuBar *>(old))
            m_cameFrom = old;
    });
}

void Locator::focusInEvent(QFocusEvent *event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::PopupFocusReason)
        return;
    selectAll();
    m_commands.clear();
    if (const auto *menus = window()->findChild<QMenuBar *>())
        gatherCommands(menus->actions(), {});
    if (!m_site.connection().isOffline())
        m_site.start(site::Part::Queues);
    m_readQueues.request();
}

void Locator::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        leave();
    else
        QLineEdit::keyPressEvent(event);
}

void Locator::gatherCommands(const QList<QAction *> &entries, const QStringList &path)
{
    for (QAction *entry : entries) {
        if (entry->isSeparator() || !entry->isEnabled() || !entry->isVisible())
            continue;
        const QStringList here = path + QStringList{entry->text().remove(u'&')};
        if (QMenu *menu = entry->menu()) {
            // Some menus fill themselves only then.
            QMetaObject::invokeMethod(menu, "aboutToShow");
            gatherCommands(menu->actions(), here);
        } else {
            const QString keys = entry->shortcut().toString(QKeySequence::NativeText);
            m_commands.append({here.mid(1).join(" › "),
                               keys.isEmpty() ? path.value(0) : path.value(0) + " · " + keys,
                               "more",
                               {},
                               entry});
        }
    }
}

QList<Locator::Match> Locator::matchesFor(const QString &text) const
{
    constexpr int mostOfAKind = 12;
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    // A whole name comes first, and is never crowded out by the longer ones that hold it.
    QList<Match> whole;
    QList<Match> partial;
    QHash<QString, int> counts;
    const auto offer = [&](const Match &match) {
        const auto holds = [&match](const QString &word) { return match.name.contains(word, Qt::CaseInsensitive); };
        if (match.name.compare(text, Qt::CaseInsensitive) == 0)
            whole.append(match);
        else if (std::ranges::all_of(words, holds) && ++counts[match.iconName] <= mostOfAKind)
            partial.append(match);
    };
    const auto offerNames = [&](QStringList names, const QString &kind, const QString &iconName, const auto &targetOf) {
        names = names.filter(words.first(), Qt::CaseInsensitive);
        names.sort();
        for (const QString &name : std::as_const(names))
            offer({name, kind, iconName, {.target = targetOf(name)}});
    };
    const site::Snapshot &snapshot = m_site.snapshot();
    offerNames(m_draft.tenantNames(), Tr::tr("Tenant"), "tenants", tapms::tenantTarget);
    offerNames(snapshot.slurm->keys(), Tr::tr("Slurm cluster"), "slurm", slurm::clusterTarget);
    offerNames(snapshot.namespaces->nodes().keys(), Tr::tr("Namespace"), "namespaces", hnc::namespaceTarget);
    std::ranges::for_each(m_queues, offer);
    std::ranges::for_each(m_commands, offer);
    const QString nodeKind = Tr::tr("Node");
    const QString nodeIcon = "nodes";
    for (const hsm::Node &node : snapshot.hsm->nodes.all()) {
        if (counts.value(nodeIcon) >= mostOfAKind)
            break;
        if (const QString name = node.xname + "  " + node.nidName(); name.contains(words.first(), Qt::CaseInsensitive))
            offer({name, nodeKind, nodeIcon, {.target = site::nodeTarget(node.xname)}});
    }
    return whole + partial;
}

void Locator::search()
{
    const QString wanted = text().simplified();
    m_matches = wanted.isEmpty() ? QList<Match>() : matchesFor(wanted);
    m_model->setRowCount(0);
    for (const Match &match : std::as_const(m_matches))
        m_model->appendRow({new QStandardItem(icon(match.iconName), match.name), new QStandardItem(match.kind)});
    if (m_matches.isEmpty() && !wanted.isEmpty()) {
        m_model->appendRow(new QStandardItem(Tr::tr("Nothing has that name")));
        m_model->item(0)->setEnabled(false);
    }
    m_completer->complete(QRect(0, 0, 60 * gap(), height()));
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void Locator::choose(int row)
{
    if (row < 0 || row >= m_matches.size())
        return;
    const Match match = m_matches.at(row);
    leave();
    // A command may close the site, and this field with it, which is still handling a key.
    if (match.command)
        QTimer::singleShot(0, match.command, &QAction::trigger);
    else
        emit chosen(match.place);
}

void Locator::leave()
{
    clear();
    m_completer->popup()->hide();
    if (m_cameFrom && m_cameFrom->isVisible())
        m_cameFrom->setFocus();
    else
        focusNextChild();
}

} // namespace tenure::ui
