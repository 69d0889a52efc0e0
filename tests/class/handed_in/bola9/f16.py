# Bola 9 con clases
import msvcrt
import os
import random
import time
from datetime import datetime, timedelta

ANCHO = 70
ALTO = 20
RUMBOS = {72: ("noreste", 1, -1), 77: ("sureste", 1, 1), 80: ("suroeste", -1, 1), 75: ("noroeste", -1, -1)}

class Mesa:
    def __init__(self):
        self.troneras = [(x, y) for y in (0, ALTO - 1) for c in (0, 33, 66) for x in range(c, c + 4)]
        sitios = random.sample(range(60 * 14), 9)
        self.bolas = [[i + 1, 5 + s % 60, 3 + s // 60] for i, s in enumerate(sitios)]

    def __str__(self):
        celdas = [["·"] * ANCHO for _ in range(ALTO)]
        for x, y in self.troneras:
            celdas[y][x] = "█"
        for n, x, y in reversed(self.bolas):
            celdas[y][x] = str(n)
        tapa = "+" + "-" * ANCHO + "+"
        return "\n".join([tapa] + ["|" + "".join(f) + "|" for f in celdas] + [tapa])

    def disparar(self, dx, dy):
        """La bola puede rebotar 3 veces y se frena al llegar a la siguiente banda"""
        b = self.bolas[0]
        rebotes = 0
        while (b[1], b[2]) not in self.troneras:
            fx = not 0 <= b[1] + dx < ANCHO
            fy = not 0 <= b[2] + dy < ALTO
            if fx or fy:
                if rebotes == 3:
                    return None
                rebotes += 1
                if fx:
                    dx = -dx
                if fy:
                    dy = -dy
            b[1] += dx
            b[2] += dy
            os.system("cls")
            print(self)
            print("Rebotes:", "o" * rebotes)
            time.sleep(0.02)
        return self.bolas.pop(0)

def main():
    mesa = Mesa()
    bolsas = {"Lisas": [], "Rayadas": []}
    quien = "Lisas"
    aviso = "Juegan Lisas contra Rayadas. Cada flecha es una diagonal."
    hora_fin = datetime.now() + timedelta(minutes=3)
    while mesa.bolas and datetime.now() < hora_fin:
        os.system("cls")
        print(mesa)
        print(aviso)
        print(f"Turno: {quien} | bola {mesa.bolas[0][0]} | la mesa cierra a las {hora_fin:%H:%M:%S}")
        if msvcrt.getch() not in b"\x00\xe0":
            continue
        rumbo = RUMBOS.get(msvcrt.getch()[0])
        if rumbo is None or datetime.now() >= hora_fin:
            continue
        bola = mesa.disparar(rumbo[1], rumbo[2])
        if bola:
            bolsas[quien].append(bola)
        aviso = f"{quien} tiró al {rumbo[0]} y " + (f"embocó la {bola[0]}" if bola else "falló")
        quien = "Rayadas" if quien == "Lisas" else "Lisas"
    print("\nSe cerró la mesa. Bolas que sobraron:", len(mesa.bolas))
    for nombre in bolsas:
        print(nombre.ljust(8), "embocadas", len(bolsas[nombre]), "| sin embocar", 9 - len(bolsas[nombre]))
    l, r = len(bolsas["Lisas"]), len(bolsas["Rayadas"])
    print("Tablas (empate)" if l == r else "Ganador: " + ("Lisas" if l > r else "Rayadas"))

if __name__ == "__main__":
    main()
