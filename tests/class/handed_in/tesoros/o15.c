#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* jugador: [0]posicion [1]armas [2]viveres [3]tesoros [4]estado [5]numero */
int uno[6]={1,0,0,0,0,1};
int dos[6]={1,0,0,0,0,2};
int marca[51];
int lista[24]; /* 0-7 armas, 8-15 viveres, 16-23 tesoros */
char linea[100];

int *asignarPosicionElementos(){
	int i,k;
	for(i=0;i<24;i++){
otra:
		lista[i]=rand()%49+2;
		for(k=0;k<i;k++)
			if(lista[k]==lista[i]) goto otra;
	}
	return lista;
}
int LanzarDado(){ return (rand()%6)+1; }
int generarEstado(){ return (rand()%3)-3; }
void mostrarElemento(int posicion,int *c){
	int i;
	for(i=0;i<24;i++){
		if(c[i]==posicion && i<8) printf("Te topaste con un arma\n");
		if(c[i]==posicion && i>=8 && i<16) printf("Te topaste con viveres\n");
		if(c[i]==posicion && i>=16) printf("Te topaste con un tesoro\n");
	}
}
int recogerElemento(int estado,int posicion,int *c){
	int i;
	for(i=0;i<24;i++){
		if(c[i]==posicion && i/8+1==-estado){
			c[i]=-1;
			return i/8+1;
		}
	}
	return 0;
}
void mostrarMensaje(int j[]){
	if(j[4]==-1) printf("Jugador %d, quedas en la casilla %d con fortaleza\n",j[5],j[0]);
	if(j[4]==-2) printf("Jugador %d, quedas en la casilla %d con hambre\n",j[5],j[0]);
	if(j[4]==-3) printf("Jugador %d, quedas en la casilla %d como super-heroe\n",j[5],j[0]);
	printf("Llevas %d armas, %d viveres y %d tesoros\n",j[1],j[2],j[3]);
}
float calcularRiqueza(int a,int v,int t){
	float x=a;
	x=x/2;
	x=x+1;
	x=x*100;
	return x+v*0.5+t;
}
int main(){
	int d,r,*c;
	float total1,total2;
	srand((unsigned)time(0));
	c=asignarPosicionElementos();
turno1:
	printf("\nJugador 1, pulsa ENTER");
	fgets(linea,100,stdin);
	d=LanzarDado();
	uno[4]=generarEstado();
	printf("Sacaste %d\n",d);
	if(uno[0]+d>50) printf("Te pasaste, te quedas ahi\n");
	else if(marca[uno[0]+d]==2){
		linea[0]='n';
		if(uno[3]>0){ printf("Ahi estuvo el otro. Sueltas un tesoro? s/n: "); fgets(linea,100,stdin); }
		if(linea[0]=='s'){ uno[3]--; uno[0]+=d; printf("Soltaste un tesoro y avanzas\n"); }
		else{ uno[0]=uno[0]+d-10; if(uno[0]<1) uno[0]=1; printf("Retrocedes\n"); }
	}else{
		uno[0]+=d;
		marca[uno[0]]=1;
		printf("Avanzas\n");
		mostrarElemento(uno[0],c);
		r=recogerElemento(uno[4],uno[0],c);
		if(r>0){ uno[r]++; printf("Lo recoges (tipo %d)\n",r); }
	}
	mostrarMensaje(uno);
	if(uno[0]==50) goto fin;

	printf("\nJugador 2, pulsa ENTER");
	fgets(linea,100,stdin);
	d=LanzarDado();
	dos[4]=generarEstado();
	printf("Sacaste %d\n",d);
	if(dos[0]+d>50) printf("Te pasaste, te quedas ahi\n");
	else if(marca[dos[0]+d]==1){
		linea[0]='n';
		if(dos[3]>0){ printf("Ahi estuvo el otro. Sueltas un tesoro? s/n: "); fgets(linea,100,stdin); }
		if(linea[0]=='s'){ dos[3]--; dos[0]+=d; printf("Soltaste un tesoro y avanzas\n"); }
		else{ dos[0]=dos[0]+d-10; if(dos[0]<1) dos[0]=1; printf("Retrocedes\n"); }
	}else{
		dos[0]+=d;
		marca[dos[0]]=2;
		printf("Avanzas\n");
		mostrarElemento(dos[0],c);
		r=recogerElemento(dos[4],dos[0],c);
		if(r>0){ dos[r]++; printf("Lo recoges (tipo %d)\n",r); }
	}
	mostrarMensaje(dos);
	if(dos[0]!=50) goto turno1;
fin:
	total1=calcularRiqueza(uno[1],uno[2],uno[3]);
	total2=calcularRiqueza(dos[1],dos[2],dos[3]);
	if(total1>total2) printf("\nGano el jugador 1 con %f de riqueza, el jugador 2 hizo %f\n",total1,total2);
	else if(total2>total1) printf("\nGano el jugador 2 con %f de riqueza, el jugador 1 hizo %f\n",total2,total1);
	else printf("\nEmpate, los dos con %f de riqueza\n",total1);
	return 0;
}
