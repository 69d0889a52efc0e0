#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// columnas de la matriz de jugadores
#define POS 0
#define ARM 1
#define VIV 2
#define TES 3
#define EST 4

int aleatorio(int n){
	return rand()%n;
}

// 0..7 armas, 8..15 viveres, 16..23 tesoros
int* asignarPosicionElementos(){
	static int v[24];
	int i,j,repetido;
	for(i=0;i<24;i++){
		v[i]=aleatorio(49)+2;
		repetido=0;
		for(j=0;j<i;j++){
			if(v[j]==v[i]){ repetido=1; }
		}
		if(repetido==1){ i--; }
	}
	return v;
}

int LanzarDado(){
	return aleatorio(6);
}

int generarEstado(){
	return aleatorio(3)-3;
}

void mostrarElemento(int posicion,int *coleccion){
	int i;
	for(i=0;i<24;i++){
		if(coleccion[i]==posicion){
			if(i<8){ printf("\n En la casilla hay armas"); }
			else if(i<16){ printf("\n En la casilla hay viveres"); }
			else{ printf("\n En la casilla hay tesoros"); }
		}
	}
}

int recogerElemento(int estado,int posicion,int *coleccion){
	int i;
	for(i=0;i<24;i++){
		if(coleccion[i]==posicion && i/8+1==-estado){
			coleccion[i]=-1;
			return i/8+1;
		}
	}
	return 0;
}

void mostrarMensaje(int jugador[]){
	char nombres[3][15]={"super heroe","hambre","fortaleza"};
	printf("\n Su estado es: %s",nombres[jugador[EST]+3]);
	printf("\n Su posicion es: %d\n",jugador[POS]);
}

float calcularRiqueza(int armas,int viveres,int tesoros){
	float r;
	r=armas/2.0+1*100+0.5*viveres+tesoros;
	return r;
}

int main(){
	int m[2][5]={{1,0,0,0,-1},{1,0,0,0,-1}};
	int marcas[2][60]={{0}};
	int *elem,t=0,o=1,aux,dado,e,fin=0;
	float ra,rb;
	srand(time(NULL));
	elem=asignarPosicionElementos();
	while(!fin){
		printf("\nJugador %d presione enter para tirar",t+1);
		getchar();
		dado=LanzarDado();
		printf("\n Lanzamiento: %d",dado);
		m[t][EST]=generarEstado();
		if(m[t][POS]+dado<=50){
			m[t][POS]+=dado;
			if(marcas[o][m[t][POS]]==0){
				printf("\n Usted avanza");
				marcas[t][m[t][POS]]=1;
				mostrarElemento(m[t][POS],elem);
				e=recogerElemento(m[t][EST],m[t][POS],elem);
				if(e!=0){
					m[t][e]++;
					printf("\n Recogio el elemento tipo %d",e);
				}
			}else if(m[t][TES]>0){
				m[t][TES]--;
				marcas[t][m[t][POS]]=1;
				printf("\n Casilla visitada, usted entrega un tesoro y se queda");
			}else{
				printf("\n Casilla visitada, usted retrocede");
				if(m[t][POS]>10){ m[t][POS]-=10; }else{ m[t][POS]=1; }
			}
		}else{
			printf("\n Debe caer justo en 50");
		}
		mostrarMensaje(m[t]);
		if(m[t][POS]==50){ fin=1; }
		aux=t; t=o; o=aux;
	}
	ra=calcularRiqueza(m[0][ARM],m[0][VIV],m[0][TES]);
	rb=calcularRiqueza(m[1][ARM],m[1][VIV],m[1][TES]);
	printf("\nJugador 1: armas %d viveres %d tesoros %d riqueza %f",m[0][ARM],m[0][VIV],m[0][TES],ra);
	printf("\nJugador 2: armas %d viveres %d tesoros %d riqueza %f",m[1][ARM],m[1][VIV],m[1][TES],rb);
	if(ra>rb){ printf("\nEl ganador es el jugador 1\n"); }
	else if(rb>ra){ printf("\nEl ganador es el jugador 2\n"); }
	else{ printf("\nEmpate\n"); }
	return 0;
}
