"""Cuento interactivo del pasillo encantado"""
import random

def asignarPosicionElementos():
    orden = sorted(range(2, 51), key=lambda _: random.random())
    return [orden[i:i + 8] for i in (0, 8, 16)]

def LanzarDado():
    return random.randint(1, 6)

def generarEstado():
    return random.choice(["fortaleza", "hambre", "súper-héroe"])

SIRVE = {"fortaleza": 1, "hambre": 2, "súper-héroe": 3}

def mostrarElemento(posicion, coleccion):
    frases = ["Brilla un arma en la pared.", "Huele a víveres.", "Asoma un tesoro."]
    for frase, sitios in zip(frases, coleccion):
        if posicion in sitios:
            return print(frase)
    print("Solo hay telarañas.")

def recogerElemento(estado, posicion, coleccion):
    tipo = SIRVE[estado]
    if posicion in coleccion[tipo - 1]:
        coleccion[tipo - 1] = [p for p in coleccion[tipo - 1] if p != posicion]
        return tipo
    return 0

def mostrarMensaje(jugador):
    print(f"{jugador.titulo} descansa en la baldosa {jugador.ruta[-1]}, en estado de {jugador.estado}.")

def calcularRiqueza(armas, viveres, tesoros):
    return (armas / 2 + 1) * 100 + 0.5 * viveres + tesoros

class Personaje:
    def __init__(self, titulo):
        self.titulo, self.ruta, self.estado, self.morral = titulo, [1], generarEstado(), ""
    def riqueza(self):
        return calcularRiqueza(*(self.morral.count(x) for x in "123"))

def acepta():
    while True:
        r = input("Un duende pide un tesoro a cambio de no retroceder. ¿Aceptas? (s/n) ").strip().lower()[:1]
        if r in ("s", "n"):
            return r == "s"

def capitulo(h, otro, mundo):
    cara = LanzarDado()
    print(f"{h.titulo} lanza el dado y sale", ["uno", "dos", "tres", "cuatro", "cinco", "seis"][cara - 1], f"({cara}).")
    llega = h.ruta[-1] + cara
    if llega > 50:
        print("La puerta no abre si sobran pasos, no avanza.")
        return
    h.estado = generarEstado()
    if llega in otro.ruta:
        print(f"En la baldosa {llega} ya estuvo {otro.titulo}.")
        if "3" in h.morral and acepta():
            h.morral = h.morral.replace("3", "", 1)
        else:
            h.ruta.append(max(llega - 10, 1))
            print("Un viento sopla y retrocede.")
            return
    h.ruta.append(llega)
    print("Avanza con cuidado.")
    mostrarElemento(llega, mundo)
    premio = recogerElemento(h.estado, llega, mundo)
    if premio:
        h.morral += str(premio)
        print("Lo guarda en su morral.")

def main():
    mundo = asignarPosicionElementos()
    a, b = Personaje("La Maga"), Personaje("El Enano")
    print("Había una vez un pasillo encantado...")
    while b.ruta[-1] != 50:
        input("\n(Enter para pasar la página)")
        capitulo(a, b, mundo)
        mostrarMensaje(a)
        a, b = b, a
    print("\nColorín colorado.")
    for p in (a, b):
        print(f"{p.titulo} reunió una riqueza de {p.riqueza()}.")
    if a.riqueza() == b.riqueza():
        print("Fue un empate.")
    else:
        print("Ganó", max(a, b, key=Personaje.riqueza).titulo)

if __name__ == "__main__":
    main()
