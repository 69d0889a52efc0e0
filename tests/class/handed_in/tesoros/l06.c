/* ACUMULA TESOROS
   paralelo 4 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct listas{
int armas[8];
int viveres[8];
int tesoros[8];
};
int p1=1,p2=1,e1=0,e2=0;
int a1=0,a2=0,v1=0,v2=0,t1=0,t2=0;
int paso1[51],paso2[51],ocupada[51];

struct listas asignarPosicionElementos(){
	struct listas l;
	int i,x;
	i=0;
	while(i<8){
		x=rand()%48+2;
		if(ocupada[x]==0){ ocupada[x]=1; l.armas[i]=x; i++; }
	}
	i=0;
	while(i<8){
		x=rand()%48+2;
		if(ocupada[x]==0){ ocupada[x]=1; l.viveres[i]=x; i++; }
	}
	i=0;
	while(i<8){
		x=rand()%48+2;
		if(ocupada[x]==0){ ocupada[x]=1; l.tesoros[i]=x; i++; }
	}
	return l;
}
int LanzarDado(){
	int x;
	x=rand()%6;
	x=x+1;
	return x;
}
int generarEstado(){
	int x=rand()%3;
	if(x==0) return -1;
	if(x==1) return -2;
	return -3;
}
void mostrarElemento(int posicion,struct listas *l){
	int i,hay=0;
	for(i=0;i<8;i++){ if(l->armas[i]==posicion){ printf("  En el metro %d hay un arma.\n",posicion); hay=1; } }
	for(i=0;i<8;i++){ if(l->viveres[i]==posicion){ printf("  En el metro %d hay viveres.\n",posicion); hay=1; } }
	for(i=0;i<8;i++){ if(l->tesoros[i]==posicion){ printf("  En el metro %d hay un tesoro.\n",posicion); hay=1; } }
	if(hay==0){ printf("  En el metro %d no hay ningun elemento.\n",posicion); }
}
int recogerElemento(int estado,int posicion,struct listas *l){
	int i,r=0;
	if(estado==-1){
		for(i=0;i<8;i++){ if(l->armas[i]==posicion){ l->armas[i]=0; r=1; } }
	}
	if(estado==-2){
		for(i=0;i<8;i++){ if(l->viveres[i]==posicion){ l->viveres[i]=0; r=2; } }
	}
	if(estado==-3){
		for(i=0;i<8;i++){ if(l->tesoros[i]==posicion){ l->tesoros[i]=0; r=3; } }
	}
	return r;
}
void mostrarMensaje(int jugador){
	if(jugador==1){
		if(e1==-1) printf("  El jugador UNO tiene fortaleza y esta en el metro %d.\n",p1);
		if(e1==-2) printf("  El jugador UNO tiene hambre y esta en el metro %d.\n",p1);
		if(e1==-3) printf("  El jugador UNO es super heroe y esta en el metro %d.\n",p1);
	}else{
		if(e2==-1) printf("  El jugador DOS tiene fortaleza y esta en el metro %d.\n",p2);
		if(e2==-2) printf("  El jugador DOS tiene hambre y esta en el metro %d.\n",p2);
		if(e2==-3) printf("  El jugador DOS es super heroe y esta en el metro %d.\n",p2);
	}
}
float calcularRiqueza(float armas,float viveres,float tesoros){
	float x,y;
	x=armas/2+1;
	y=x*100+0.5*viveres+tesoros;
	return y;
}
int main(){
	struct listas l;
	int dado,cosa;
	float riq1,riq2;
	srand(time(0));
	l=asignarPosicionElementos();
	printf("#### ACUMULA TESOROS ####\n");
	do{
		printf("\nJuega el jugador UNO (pulse ENTER)");
		getchar();
		dado=LanzarDado();
		printf("  Lanzo el dado y obtuvo %d.\n",dado);
		if(p1+dado>50){
			printf("  Necesita %d para terminar, se queda quieto.\n",50-p1);
			mostrarMensaje(1);
		}else if(paso2[p1+dado]==0){
			p1=p1+dado;
			e1=generarEstado();
			printf("  Avanza %d metros.\n",dado);
			mostrarMensaje(1);
			mostrarElemento(p1,&l);
			cosa=recogerElemento(e1,p1,&l);
			if(cosa==1){ a1++; printf("  Se lleva el arma.\n"); }
			if(cosa==2){ v1++; printf("  Se lleva los viveres.\n"); }
			if(cosa==3){ t1++; printf("  Se lleva el tesoro.\n"); }
		}else if(t1>0){
			p1=p1+dado;
			t1--;
			e1=generarEstado();
			printf("  Avanza a una casilla visitada y se deshace de un tesoro.\n");
			mostrarMensaje(1);
		}else{
			p1=p1+dado-10;
			if(p1<1){ p1=1; }
			e1=generarEstado();
			printf("  Cayo en una casilla visitada y retrocede.\n");
			mostrarMensaje(1);
		}
		paso1[p1]=1;
		if(p1!=50){
			printf("\nJuega el jugador DOS (pulse ENTER)");
			getchar();
			dado=LanzarDado();
			printf("  Lanzo el dado y obtuvo %d.\n",dado);
			if(p2+dado>50){
				printf("  Necesita %d para terminar, se queda quieto.\n",50-p2);
				mostrarMensaje(2);
			}else if(paso1[p2+dado]==0){
				p2=p2+dado;
				e2=generarEstado();
				printf("  Avanza %d metros.\n",dado);
				mostrarMensaje(2);
				mostrarElemento(p2,&l);
				cosa=recogerElemento(e2,p2,&l);
				if(cosa==1){ a2++; printf("  Se lleva el arma.\n"); }
				if(cosa==2){ v2++; printf("  Se lleva los viveres.\n"); }
				if(cosa==3){ t2++; printf("  Se lleva el tesoro.\n"); }
			}else if(t2>0){
				p2=p2+dado;
				t2--;
				e2=generarEstado();
				printf("  Avanza a una casilla visitada y se deshace de un tesoro.\n");
				mostrarMensaje(2);
			}else{
				p2=p2+dado-10;
				if(p2<1){ p2=1; }
				e2=generarEstado();
				printf("  Cayo en una casilla visitada y retrocede.\n");
				mostrarMensaje(2);
			}
			paso2[p2]=1;
		}
	}while(p1!=50 && p2!=50);
	riq1=calcularRiqueza(a1,v1,t1);
	riq2=calcularRiqueza(a2,v2,t2);
	printf("\nTermino el juego.\n");
	printf("El jugador UNO acumulo una riqueza de %f\n",riq1);
	printf("El jugador DOS acumulo una riqueza de %f\n",riq2);
	if(riq1>riq2) printf("FELICIDADES jugador UNO, ganaste\n");
	if(riq2>riq1) printf("FELICIDADES jugador DOS, ganaste\n");
	if(riq1==riq2) printf("Los dos tienen lo mismo, hay empate\n");
	return 0;
}
