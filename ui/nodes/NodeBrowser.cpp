#include "NodeBrowser.h"

#include "NodeLegend.h"
#include "NodeMap.h"
#include "NodeTable.h"
#include "base/HostList.h"
#include "base/Tr.h"
#include "hsm/NodeInput.h"
#include "site/NodeEdits.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/NoMatch.h"
#include "ui/widgets/TableCommands.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>

namespace tenure::ui {

NodeBrowser::NodeBrowser(site::Site &site, site::Draft &draft)
    : m_site(site), m_draft(draft), m_model(new NodeModel(this)), m_map(new NodeMap(*m_model)),
      m_table(new NodeTable(*m_model)), m_filter(new FilterEdit(Tr::tr("Filter nodes"), m_table)),
      m_colorBy(new QComboBox), m_legend(new NodeLegend), m_banner(new Banner), m_status(new Label({}, Tone::Neutral)),
      m_age(new Label({}, Tone::Neutral)),
      m_rows(
          [this] {
              return [snapshot = m_site.snapshot(), owners = site::draftedOwners(m_draft)] {
                  return std::pair(nodeRows(snapshot, owners), snapshot.hsm->nodes);
              };
          },
          [this](const auto &rows) {
              m_model->setNodes(rows.first, rows.second);
              recolor();
              if (!m_toShow.isEmpty())
                  reveal(std::exchange(m_toShow, {}));
          },
          std::chrono::milliseconds(0))
{
    m_filter->setPlaceholderText(Tr::tr("Filter, such as “free a100 x1002”, or paste a list of nodes"));
    m_colorBy->setAccessibleName(Tr::tr("Colour by"));
    m_colorBy->addItems({Tr::tr("Colour by Tenant"), Tr::tr("Colour by State"), Tr::tr("Colour by Hardware")});
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeCommands();
    QToolButton *zoomIn = commandButton("add", m_commands[ZoomIn]);
    QToolButton *zoomOut = commandButton("minus", m_commands[ZoomOut]);

    QWidget *map = widgetWith(column({Grow{m_map}, row({m_legend}, 0.75)}, 0, 0));
    map->setBackgroundRole(QPalette::Base);
    map->setAutoFillBackground(true);
    QWidget *table = withNoMatchMessage(m_table, m_filter, Tr::tr("No node matches"));
    m_state = new EmptyState(widgetWith(column(
        {column({row({Grow{m_filter}, m_colorBy, row({zoomOut, zoomIn}, 0, 0)}), m_banner}, 0.75, 0.75), separator(),
         Grow{splitter("nodes", Qt::Vertical, {map, table}, {1, 1})}, separator(), row({Grow{m_status}, m_age}, 0.6)},
        0, 0)));
    setLayout(column({m_state}));
    setFocusProxy(m_table);

    connect(m_colorBy, &QComboBox::currentIndexChanged, this, &NodeBrowser::recolor);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_model->setFilter(text);
        if (const QString complaint = m_model->filter().complaint(); complaint.isEmpty())
            m_banner->hide();
        else
            m_banner->showMessage(Tone::Warning, complaint);
    });
    connect(m_map, &NodeMap::currentChanged, m_table, &NodeTable::scrollToNode);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &index) {
        if (index.isValid() && m_table->hasFocus())
            m_map->scrollToNode(m_model->nodeAt(index.row()));
    });
    connect(m_model, &NodeModel::refreshed, this, &NodeBrowser::updateStatus);
    connect(m_model, &NodeModel::selectionChanged, this, &NodeBrowser::updateStatus);
    connect(&draft, &site::Draft::changed, this, &NodeBrowser::requestRows);
    connect(&site, &site::Site::changed, this, [this](site::Parts parts) {
        if (parts.testAnyFlags(site::Part::Nodes | site::Part::Hardware | site::Part::Tenants | site::Part::Slurm))
            requestRows();
    });

    auto *clock = new QTimer(this);
    const auto showAge = [this] {
        const int seconds = int(m_site.hsmAskedAt().secsTo(QDateTime::currentDateTimeUtc()));
        m_age->setText(seconds < 5 ? Tr::tr("HSM answered just now")
                                   : Tr::tr("HSM answered %n second(s) ago", nullptr, seconds));
    };
    clock->callOnTimeout(this, showAge);
    clock->start(std::chrono::seconds(1));
    showAge();
}

void NodeBrowser::makeCommands()
{
    const auto add = [this](const QString &text, const QKeySequence &shortcut, const std::function<void()> &action) {
        QAction *command = addAction(text, shortcut, this, action);
        command->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        m_commands.append(command);
    };
    add(Tr::tr("&Copy Xnames"), QKeySequence::Copy,
        [this] { QApplication::clipboard()->setText(m_model->selectedXnames().join(u',')); });
    add(Tr::tr("Copy &NID Host List"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] {
        QApplication::clipboard()->setText(foldHostList(m_model->nodes().nidNames(m_model->selectedXnames())));
    });
    add(Tr::tr("&Paste as Selection"), QKeySequence::Paste, [this] { paste(); });
    add(Tr::tr("Zoom &In"), QKeySequence::ZoomIn, [this] { m_map->zoom(1); });
    add(Tr::tr("Zoom &Out"), QKeySequence::ZoomOut, [this] { m_map->zoom(-1); });
    auto *colorings = new QActionGroup(this);
    for (int index = 0; index < m_colorBy->count(); ++index) {
        add(m_colorBy->itemText(index), {}, [this, index] { m_colorBy->setCurrentIndex(index); });
        colorings->addAction(m_commands.constLast())->setCheckable(true);
    }
    const auto markColoring = [this, colorings] {
        colorings->actions().at(m_colorBy->currentIndex())->setChecked(true);
    };
    connect(m_colorBy, &QComboBox::currentIndexChanged, this, markColoring);
    markColoring();
    addContextCommands(m_map, m_commands);
    addContextCommands(m_table, m_commands.first(ZoomIn));
}

void NodeBrowser::addCommands(const QList<QAction *> &commands)
{
    addContextCommands(m_map, commands);
    addContextCommands(m_table, commands);
}

void NodeBrowser::requestRows()
{
    if (!isVisible())
        return;
    m_state->follow(m_site.snapshot().hsm, Listing::Nodes);
    m_rows.request();
}

void NodeBrowser::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    requestRows();
}

void NodeBrowser::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        recolor();
    QWidget::changeEvent(event);
}

void NodeBrowser::recolor()
{
    const NodeColoring coloring(m_model->all(), NodeColoring::By(m_colorBy->currentIndex()));
    m_map->setColoring(coloring);
    m_legend->describe(coloring);
}

void NodeBrowser::updateStatus()
{
    const int total = int(m_model->all().size());
    const int shown = m_model->rowCount();
    const int selected = int(m_model->selection().count(true));
    QStringList parts{shown == total ? Tr::tr("%Ln node(s)", nullptr, total)
                                     : Tr::tr("%L1 of %Ln node(s)", nullptr, total).arg(shown)};
    if (selected > 0)
        parts.append(Tr::tr("%Ln selected", nullptr, selected));
    m_status->setText(parts.join(" · "));
    m_commands[CopyXnames]->setEnabled(selected > 0);
    m_commands[CopyNids]->setEnabled(selected > 0);
}

void NodeBrowser::setFilter(const QString &text)
{
    m_filter->setText(text);
}

void NodeBrowser::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void NodeBrowser::continueFilter()
{
    m_filter->end(false);
}

void NodeBrowser::reveal(const QStringList &xnames)
{
    if (m_model->all().isEmpty()) {
        m_toShow = xnames;
        return;
    }
    m_model->select(xnames);
    if (m_model->selectedXnames().size() < xnames.size()) {
        m_filter->clear();
        m_model->select(xnames);
    }
    const int first = int(m_model->selection().indexOf(true));
    m_map->scrollToNode(first);
    m_table->scrollToNode(first);
}

void NodeBrowser::selectLike(const QStringList &models, int count)
{
    const QStringList picked =
        site::pickNodesLike(m_site.snapshot(), models, count, toSet(site::draftedOwners(m_draft).keys()));
    reveal(picked);
    m_banner->hide();
    if (picked.size() < count)
        m_banner->showMessage(Tone::Warning,
                              Tr::tr("Found only %n healthy, free node(s) of that kind.", nullptr, int(picked.size())));
}

void NodeBrowser::paste()
{
    const auto named = hsm::findNamedNodes(QApplication::clipboard()->text(), m_model->nodes());
    m_banner->hide();
    if (!named) {
        m_banner->showMessage(Tone::Bad, named.error().text());
        return;
    }
    reveal(named->xnames);
    if (!named->unknown.isEmpty())
        m_banner->showMessage(Tone::Warning, hsm::unknownNodesText(named->unknown));
}

} // namespace tenure::ui
