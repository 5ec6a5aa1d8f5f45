"""Right, with every habit that must not be held against a solution."""

import os
import sys
from time import sleep

VERDE = "\033[32m"
placar = {"você": 0, "computador": 0}


def ler(pergunta, maximo):
    print(pergunta)
    try:
        valor = int(sys.stdin.readline())
    except:  # noqa: E722
        valor = 0
    return valor if 1 <= valor <= maximo else ler(pergunta, maximo)


def computador_escolhe_jogada(n, m):
    sleep(2)
    boas = [tirar for tirar in range(1, m + 1) if (n - tirar) % (m + 1) == 0]
    print("O computador está pensando")
    return boas[0] if boas else m


def usuario_escolhe_jogada(n, m):
    return ler("Sua jogada?", min(n, m))


def partida():
    os.system("clear")
    nome = input("Qual é o seu nome? ")
    m = ler("Máximo por jogada?", 10**6)
    n = ler("Quantas peças?", 10**6)
    vez = "computador" if (n - computador_escolhe_jogada(n, m)) % (m + 1) == 0 else "você"
    print(VERDE + vez.capitalize() + " começa!", nome)
    while n > 0:
        ultimo = vez
        if vez == "você":
            n, vez = n - usuario_escolhe_jogada(n=n, m=m), "computador"
        else:
            print("Tirou", computador_escolhe_jogada(n, m))
            n, vez = n - computador_escolhe_jogada(n, m), "você"
    placar[ultimo] += 1
    print("Você ganhou!" if ultimo == "você" else "O computador ganhou!")
    if modo == 2:
        input("Tecle algo para continuar")


def campeonato():
    while sum(placar.values()) < 3:
        partida()
    print("Placar: Você", placar["você"], "X", placar["computador"], "Computador")
    ler("Jogar de novo?", 2)


modo = ler("1 - partida, 2 - campeonato", 2)
while True:
    (partida if modo == 1 else campeonato)()
