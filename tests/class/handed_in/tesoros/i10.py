import random

#----------------FUNCIONES----------------
def asignarPosicionElementos():
	usados = []
	coleccion = {"armas": [], "viveres": [], "tesoros": []}
	for clave in coleccion:
		for i in range(8):
			p = random.randint(2, 49)   # la 50 es la meta
			while p in usados:
				p = random.randint(2, 49)
			usados.append(p)
			coleccion[clave].append(p)
	return coleccion

def LanzarDado():
	cara = random.randint(1, 6)
	return cara

def generarEstado():
	estado = random.randint(1, 3)
	return -estado

def mostrarElemento(posicion, coleccion):
	texto = "nada"
	for clave in coleccion:
		if posicion in coleccion[clave]:
			texto = clave
	print("En la posicion " + str(posicion) + " existe: " + texto)

def recogerElemento(estado, posicion, coleccion):
	if estado == -1 and posicion in coleccion["armas"]:
		coleccion["armas"].remove(posicion)
		return 1
	elif estado == -2 and posicion in coleccion["viveres"]:
		coleccion["viveres"].remove(posicion)
		return 2
	elif estado == -3 and posicion in coleccion["tesoros"]:
		coleccion["tesoros"].remove(posicion)
		return 3
	else:
		return 0

def mostrarMensaje(jugador):
	if jugador == 1:
		print("Estado del jugador 1: " + str(estado1) + ". Su nueva posicion es " + str(pos1))
	else:
		print("Estado del jugador 2: " + str(estado2) + ". Su nueva posicion es " + str(pos2))

def calcularRiqueza(armas, viveres, tesoros):
	riqueza = (armas / 2 + 1) * 100
	riqueza = riqueza + 0.5 * viveres + tesoros
	return riqueza

#----------------PROGRAMA----------------
pos1 = 1; armas1 = 0; viveres1 = 0; tesoros1 = 0; estado1 = 0
pos2 = 1; armas2 = 0; viveres2 = 0; tesoros2 = 0; estado2 = 0
camino1 = []
camino2 = []
coleccion = asignarPosicionElementos()
print("Estados: -1 fortaleza, -2 hambre, -3 super-heroe")
print(coleccion)
fin = False
turno = 1
while fin == False:
	print("==========================")
	print("TURNO DEL JUGADOR " + str(turno))
	dado = LanzarDado()
	print("El resultado del dado es " + str(dado))
	if turno == 1:
		estado1 = generarEstado()
		if pos1 + dado > 50:
			print("El jugador no puede moverse")
		elif pos1 + dado not in camino2:
			pos1 = pos1 + dado
			camino1.append(pos1)
			print("El jugador avanza")
			mostrarElemento(pos1, coleccion)
			e = recogerElemento(estado1, pos1, coleccion)
			if e == 1:
				armas1 += 1
			elif e == 2:
				viveres1 += 1
			elif e == 3:
				tesoros1 += 1
		elif tesoros1 > 0:
			tesoros1 -= 1
			pos1 = pos1 + dado
			camino1.append(pos1)
			print("El jugador avanza pero se deshace de un tesoro")
		else:
			pos1 = pos1 + dado - 10
			if pos1 <= 0:
				pos1 = 1
			print("El jugador retrocede")
		mostrarMensaje(1)
		print("Armas:", armas1, "Viveres:", viveres1, "Tesoros:", tesoros1)
		turno = 2
	else:
		estado2 = generarEstado()
		if pos2 + dado > 50:
			print("El jugador no puede moverse")
		elif pos2 + dado not in camino1:
			pos2 = pos2 + dado
			camino2.append(pos2)
			print("El jugador avanza")
			mostrarElemento(pos2, coleccion)
			e = recogerElemento(estado2, pos2, coleccion)
			if e == 1:
				armas2 += 1
			elif e == 2:
				viveres2 += 1
			elif e == 3:
				tesoros2 += 1
		elif tesoros2 > 0:
			tesoros2 -= 1
			pos2 = pos2 + dado
			camino2.append(pos2)
			print("El jugador avanza pero se deshace de un tesoro")
		else:
			pos2 = pos2 + dado - 10
			if pos2 <= 0:
				pos2 = 1
			print("El jugador retrocede")
		mostrarMensaje(2)
		print("Armas:", armas2, "Viveres:", viveres2, "Tesoros:", tesoros2)
		turno = 1
	if pos1 == 50 or pos2 == 50:
		fin = True

total1 = calcularRiqueza(armas1, viveres1, tesoros1)
total2 = calcularRiqueza(armas2, viveres2, tesoros2)
print("==========================")
if total1 > total2:
	print("Gana el jugador 1 con una riqueza de", total1, "contra", total2, "del jugador 2")
elif total1 < total2:
	print("Gana el jugador 2 con una riqueza de", total2, "contra", total1, "del jugador 1")
else:
	print("Empate, los dos tienen una riqueza de", total1)
