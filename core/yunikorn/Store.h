#pragma once

#include "Installation.h"
#include "kube/Store.h"

namespace tenure::yunikorn {

/// Finds YuniKorn in whichever namespace has it, and follows its settings and its pods.
class Store : public QObject
{
    Q_OBJECT

public:
    explicit Store(kube::Client &client);

    void start(kube::Watcher::Mode mode);
    void startPods(kube::Watcher::Mode mode);
    /// Nothing goes back to the release of the scheduler's image.
    void chooseRelease(std::optional<Release> release);

    const State &current();

signals:
    void changed();
    void podsChanged();

private:
    /// The scheduler's Deployment.
    struct Scheduler {
        static Scheduler read(JsonView object);
        bool operator==(const Scheduler &) const = default;

        QString ns;
        std::optional<Release> release;
    };

    void watchIn(const QString &ns);
    void assemble();

    kube::Store<ConfigMap> m_configs;
    kube::Store<ConfigMap> m_defaults;
    kube::Store<Scheduler> m_schedulers;
    kube::Store<Pod> m_pods;
    kube::Store<NamespaceHints> m_namespaces;
    kube::Watcher::Mode m_mode = kube::Watcher::Mode::Once;
    bool m_isNarrowed = false;
    bool m_podsAreBehind = false;
    std::optional<Release> m_chosenRelease;
    State m_state;
};

} // namespace tenure::yunikorn
