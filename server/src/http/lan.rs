//! The address at which others on the local network can reach this machine.

use std::net::{IpAddr, Ipv4Addr};

use crate::system::os;

/// How the names begin of interfaces that lead to containers, virtual machines or tunnels.
const VIRTUAL_INTERFACES: [&str; 20] = [
    "br-",
    "bridge",
    "cni",
    "docker",
    "lxc",
    "lxd",
    "podman",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
    "wg",
    "wireguard",
    "zt",
];
/// VirtualBox's own, whatever their interfaces are called.
const VIRTUAL_NETWORKS: [[u8; 3]; 2] = [[192, 168, 56], [10, 0, 2]];

/// A container's own address is of no use to anyone outside it.
pub(super) fn address() -> Option<Ipv4Addr> {
    if os::is_in_container() {
        return None;
    }
    let interfaces =
        if_addrs::get_if_addrs().ok()?.into_iter().filter(|it| it.is_oper_up() && !it.is_p2p());
    let is_in_wsl = std::env::var_os("WSL_DISTRO_NAME").is_some();
    choose(interfaces.map(|interface| (interface.ip(), interface.name)), is_in_wsl)
}

/// Homes mostly use 192.168, and virtual networks, WSL's among them, 172.
fn choose(interfaces: impl Iterator<Item = (IpAddr, String)>, is_in_wsl: bool) -> Option<Ipv4Addr> {
    let real = interfaces.filter_map(|(ip, name)| {
        let (IpAddr::V4(ip), name) = (ip, name.to_lowercase()) else { return None };
        let is_virtual = VIRTUAL_INTERFACES.iter().any(|start| name.starts_with(start))
            || VIRTUAL_NETWORKS.iter().any(|network| ip.octets().starts_with(network))
            || (is_in_wsl && ip.octets()[0] == 172);
        (ip.is_private() && !is_virtual).then_some(ip)
    });
    real.min_by_key(|ip| [192, 10, 172].iter().position(|&first| first == ip.octets()[0]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const USELESS: [(&str, &str); 7] = [
        ("127.0.0.1", "lo"),
        ("203.0.113.9", "eth1"),
        ("172.17.0.1", "docker0"),
        ("172.29.96.1", "vEthernet (WSL)"),
        ("192.168.56.1", "Ethernet 2"),
        ("192.168.80.1", "VMware Network Adapter VMnet8"),
        ("10.8.0.2", "wg0"),
    ];

    fn among(more: &[(&str, &str)], is_in_wsl: bool) -> Option<Ipv4Addr> {
        let all =
            USELESS.iter().chain(more).map(|(ip, name)| (ip.parse().unwrap(), name.to_string()));
        choose(all, is_in_wsl)
    }

    #[test]
    fn the_lan_address_is_a_private_one_of_a_real_interface() {
        let (wired, wireless) = (("172.20.1.5", "eth0"), ("192.168.1.7", "Wi-Fi"));
        assert_eq!(among(&[], false), None);
        assert_eq!(among(&[wired], false), wired.0.parse().ok());
        assert_eq!(among(&[wired], true), None);
        assert_eq!(among(&[wired, wireless], false), wireless.0.parse().ok());
    }
}
