#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QGenericPlugin>
#include <QTimer>

#include <iostream>

using namespace std::chrono_literals;

/// Tells from inside the real program what a person would see, a line at a time: "rows NAME" once a
/// view has painted rows, and "pause MILLISECONDS" whenever the shown window fails to answer for a while.
class Probe : public QObject
{
    Q_OBJECT

public:
    /// With `tours`, it says "loaded" once even the largest site has had time to load, shows each pane in
    /// turn, and says "toured".
    explicit Probe(bool tours)
    {
        qApp->installEventFilter(this);
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.setInterval(2ms);
        m_pulse.callOnTimeout(this, [this] {
            if (const qint64 pause = m_sincePulse.restart(); pause > 8)
                say("pause " + QString::number(pause));
        });
        if (!tours)
            return;
        QTimer::singleShot(9s, this, [] { say("loaded"); });
        QTimer::singleShot(10s, this, [this] { showPane(Qt::Key_1); });
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        if (!m_pulse.isActive()) {
            m_pulse.start();
            m_sincePulse.start();
        }
        const auto *view = qobject_cast<QAbstractItemView *>(watched->parent());
        if (view && view->model() && view->model()->rowCount() > 0 && !m_seen.contains(view->accessibleName())) {
            m_seen.append(view->accessibleName());
            QTimer::singleShot(0, this, [name = m_seen.last()] { say("rows " + name); });
        }
        return false;
    }

private:
    static void say(const QString &line) { std::cout << line.toStdString() << '\n' << std::flush; }

    void showPane(int key)
    {
        for (const QWidget *window : QApplication::topLevelWidgets()) {
            for (QAction *action : window->findChildren<QAction *>()) {
                if (action->shortcut() == QKeySequence(Qt::CTRL | Qt::Key(key))) {
                    action->trigger();
                    QTimer::singleShot(1s, this, [this, key] { showPane(key + 1); });
                    return;
                }
            }
        }
        say("toured");
    }

    QStringList m_seen;
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
};

/// Loaded by QT_QPA_GENERIC_PLUGINS=probe, or probe:tour.
class ProbePlugin : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "Probe.json")

public:
    QObject *create(const QString & /*name*/, const QString &option) override { return new Probe(option == u"tour"); }
};

#include "Probe.moc"
